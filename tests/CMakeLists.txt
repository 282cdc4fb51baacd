find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

add_library(test_support OBJECT main.cpp support/fenced_text.cpp support/kernels.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC QUERN_SAMPLES="${PROJECT_SOURCE_DIR}/samples")
target_link_libraries(test_support PUBLIC quern::io Boost::unit_test_framework)
# Emulated vectors are passed in memory, which compilers warn of.
set_source_files_properties(support/kernels.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)

# A file `folder/name_test.cpp` holds the suite `folder_name`.
function(add_suites program)
  add_executable(${program} ${ARGN})
  target_link_libraries(${program} PRIVATE test_support)
  foreach(source IN LISTS ARGN)
    string(REPLACE "_test.cpp" "" name ${source})
    string(REPLACE "/" "_" suite ${name})
    # Instrumented, the reference engine takes many times the stack of the one that users run.
    add_test(NAME ${name} COMMAND sh -c "ulimit -s 65536; exec \"$0\" --run_test=${suite}" $<TARGET_FILE:${program}>)
  endforeach()
endfunction()

# Optimizing a grammar takes most of its compile time. The programs' tests run every spec optimized.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
set(optimized ${suites})
list(FILTER optimized INCLUDE REGEX "simd/|number|fusion|specs/json_test")
list(REMOVE_ITEM suites ${optimized})
add_suites(quern_optimized_tests ${optimized})
add_suites(quern_tests ${suites})
target_sources(quern_tests PRIVATE specs/quake/reading.cpp)
target_compile_options(quern_tests PRIVATE ${quick_to_compile})

add_test(NAME tools/quern
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/quern_test.sh $<TARGET_FILE:quern_tool> ${PROJECT_SOURCE_DIR}/samples)
add_test(NAME tools/map_checkers
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/map_checkers_test.sh $<TARGET_FILE:quern_tool> ${PROJECT_SOURCE_DIR}/samples)
add_test(NAME tools/docs
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/docs_test.sh $<TARGET_FILE:quern_tool> ${PROJECT_SOURCE_DIR}/docs)

add_executable(no_exceptions no_exceptions.cpp)
target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti ${quick_to_compile})
target_link_libraries(no_exceptions PRIVATE quern::quern)
add_test(NAME no_exceptions COMMAND no_exceptions)

add_subdirectory(compile_errors)
if(QUERN_SANITIZE)
  add_subdirectory(harness)
endif()
