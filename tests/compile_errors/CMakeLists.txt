add_executable(no_mistake mistakes.cpp)
target_link_libraries(no_mistake PRIVATE quern::quern)
target_compile_options(no_mistake PRIVATE ${quick_to_compile})
add_test(NAME compile_error/NONE COMMAND no_mistake)

# add_mistake(NAME MESSAGE FLAG...)
function(add_mistake name message)
  add_test(NAME compile_error/${name}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/refused.sh "${message}" ${CMAKE_CXX_COMPILER} -fsyntax-only ${ARGN}
            "-I$<JOIN:$<TARGET_PROPERTY:no_mistake,INCLUDE_DIRECTORIES>,;-I>" ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp
    COMMAND_EXPAND_LISTS)
  set_tests_properties(compile_error/${name} PROPERTIES LABELS compile_error)
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mistakes.cpp)
file(STRINGS mistakes.cpp cases REGEX "defined\\([A-Z_]+\\) +// ")
foreach(case IN LISTS cases)
  string(REGEX MATCH "defined\\(([A-Z_]+)\\) +// (.*)" matched "${case}")
  add_mistake(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}" -std=c++23 -D${CMAKE_MATCH_1})
endforeach()
add_mistake(OLD_STANDARD "this needs C..23" -std=c++20 -Wfatal-errors)
