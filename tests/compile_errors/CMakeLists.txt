add_executable(no_mistake mistakes.cpp)
target_link_libraries(no_mistake PRIVATE quern::quern)
target_compile_options(no_mistake PRIVATE ${quick_to_compile})
add_test(NAME compile_error/NONE COMMAND no_mistake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mistakes.cpp)
file(STRINGS mistakes.cpp cases REGEX "defined\\([A-Z_]+\\) +// ")
set(includes "$<TARGET_PROPERTY:no_mistake,INCLUDE_DIRECTORIES>")
foreach(case IN LISTS cases)
  string(REGEX MATCH "defined\\(([A-Z_]+)\\) +// (.*)" matched "${case}")
  add_test(NAME compile_error/${CMAKE_MATCH_1}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/refused.sh "${CMAKE_MATCH_2}"
            ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${CMAKE_MATCH_1} "-I$<JOIN:${includes},;-I>"
            ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp
    COMMAND_EXPAND_LISTS)
  set_tests_properties(compile_error/${CMAKE_MATCH_1} PROPERTIES LABELS compile_error)
endforeach()
