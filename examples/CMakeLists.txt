function(add_example name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE quern::io)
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

find_package(Threads REQUIRED)
add_example(atlas_socket atlas_socket.cpp)
target_link_libraries(atlas_socket PRIVATE Threads::Threads)
test_example(atlas_socket "^seen: miller\nheard: Mind the stones\n$")
