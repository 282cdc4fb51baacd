# The unit tests, less those that match `left_out`. The includer gives `test_support` its main and its libraries.

set(tests ${CMAKE_CURRENT_LIST_DIR})
add_library(test_support OBJECT ${tests}/support/fenced_text.cpp ${tests}/support/kernels.cpp)
target_include_directories(test_support PUBLIC ${tests})
target_compile_definitions(test_support PUBLIC QUERN_SAMPLES="${tests}/../samples")
# Emulated vectors are passed in memory, which compilers warn of.
set_source_files_properties(${tests}/support/kernels.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)

# A file `folder/name_test.cpp` holds the suite `folder_name`.
function(add_suites program)
  add_executable(${program})
  target_link_libraries(${program} PRIVATE test_support)
  foreach(source IN LISTS ARGN)
    target_sources(${program} PRIVATE ${tests}/${source})
    string(REPLACE "_test.cpp" "" name ${source})
    string(REPLACE "/" "_" suite ${name})
    # Instrumented, the reference engine takes many times the stack of the one that users run.
    add_test(NAME ${name} COMMAND sh -c "ulimit -s 65536; exec \"$@\"" sh
                                  ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}> --run_test=${suite})
  endforeach()
endfunction()

# Optimizing a grammar takes most of its compile time. The programs' tests run every spec optimized.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${tests} ${tests}/*_test.cpp)
if(left_out)
  list(FILTER suites EXCLUDE REGEX ${left_out})
endif()
set(optimized ${suites})
list(FILTER optimized INCLUDE REGEX "simd/|number|fusion|specs/json_test")
list(REMOVE_ITEM suites ${optimized})
add_suites(quern_optimized_tests ${optimized})
add_suites(quern_tests ${suites})
target_sources(quern_tests PRIVATE ${tests}/specs/quake/reading.cpp)
target_compile_options(quern_tests PRIVATE ${quick_to_compile})
