function(add_example name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE quern::io)
  target_compile_options(${name} PRIVATE ${quick_to_compile})
endfunction()

function(test_example name prints)
  add_test(NAME example/${name} COMMAND ${name} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(example/${name} PROPERTIES PASS_REGULAR_EXPRESSION "${prints}")
endfunction()

add_example(map_summary map_summary.cpp)
test_example(map_summary "^worldspawn: 20 faces\nfunc_water: 4 faces\n" samples/courtyard.map)

add_example(obj_summary obj/main.cpp)
test_example(obj_summary "^5 positions, 2 normals, 5 faces\n$" samples/pyramid.obj)

add_example(retexture retexture.cpp)
add_test(NAME example/retexture WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND bash -c [[
  diff <("$0" samples/courtyard.map cobble 'new stone' /dev/stdout) <(sed 's/cobble/"new stone"/' samples/courtyard.map) &&
  diff <("$0" samples/courtyard.map textures/yard/step x /dev/stdout) <(sed 's|textures/yard/step|x|' samples/courtyard.map)
  ]] $<TARGET_FILE:retexture>)

add_example(keyvalues keyvalues/main.cpp)
test_example(keyvalues "GameInfo/SearchPaths/Game = valley.textures\n" examples/keyvalues/gameinfo.txt)

add_example(pak pak/main.cpp)
test_example(pak "^packed 3 files into 249 bytes\n +16  autoexec.cfg\n +29  maps/mill.ent\n +0  empty.txt\n$")

add_example(calculator calculator/main.cpp)
add_test(NAME example/calculator COMMAND sh -c [["$0" <"$1"]] $<TARGET_FILE:calculator> ${CMAKE_CURRENT_SOURCE_DIR}/calculator/millstone.calc)
set_tests_properties(example/calculator PROPERTIES PASS_REGULAR_EXPRESSION "^weight -> 714.712\n.* -> 1\n.* -> 8\n$")

# The tutorial is a project of its own. This tells clang-tidy how it is built.
file(GLOB tutorial planets/*.cpp)
add_library(tutorial OBJECT EXCLUDE_FROM_ALL ${tutorial})
target_link_libraries(tutorial PRIVATE quern::quern)

find_package(Threads REQUIRED)
add_example(atlas_socket atlas_socket.cpp)
target_link_libraries(atlas_socket PRIVATE Threads::Threads)
test_example(atlas_socket "^seen: miller\nheard: Mind the stones\n$")

add_example(game_console game_console.cpp)
add_test(NAME example/game_console WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND bash -c [[
  cp "$1" saved.xcs && printf 'gamma =\n2\nquit\n' | "$0" saved.xcs | grep '3 monsters at gamma 2' &&
  diff saved.xcs <(sed 's/1\.2/2.0/' "$1")
  ]] $<TARGET_FILE:game_console> ${PROJECT_SOURCE_DIR}/samples/game.xcs)
