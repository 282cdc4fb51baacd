find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# Unoptimized and instrumented frames are several times larger.
set(stack_mebibytes 1)
if(QUERN_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(stack_mebibytes 8)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(quern_tests main.cpp support/fenced_text.cpp support/kernels.cpp specs/quake/reading.cpp ${test_sources})
target_include_directories(quern_tests PRIVATE .)
target_compile_definitions(quern_tests PRIVATE
  QUERN_SAMPLES="${PROJECT_SOURCE_DIR}/samples" QUERN_STACK_MEBIBYTES=${stack_mebibytes})
target_link_libraries(quern_tests PRIVATE quern::io Boost::unit_test_framework)
# Emulated vectors are passed in memory, which compilers warn of.
set_source_files_properties(support/kernels.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)

# A file `folder/name_test.cpp` holds the suite `folder_name`.
foreach(source IN LISTS test_sources)
  string(REPLACE "_test.cpp" "" name ${source})
  string(REPLACE "/" "_" suite ${name})
  # Instrumented, the reference engine takes many times the stack of the one that users run.
  add_test(NAME ${name} COMMAND sh -c "ulimit -s 65536; exec \"$0\" --run_test=${suite}" $<TARGET_FILE:quern_tests>)
endforeach()

add_test(NAME tools/quern
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/quern_test.sh $<TARGET_FILE:quern_tool> ${PROJECT_SOURCE_DIR}/samples)
add_test(NAME tools/map_checkers
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/map_checkers_test.sh $<TARGET_FILE:quern_tool> ${PROJECT_SOURCE_DIR}/samples)
add_test(NAME tools/docs
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/docs_test.sh $<TARGET_FILE:quern_tool> ${PROJECT_SOURCE_DIR}/docs)

add_executable(no_exceptions no_exceptions.cpp)
target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(no_exceptions PRIVATE quern::quern)
add_test(NAME no_exceptions COMMAND no_exceptions)

add_subdirectory(compile_errors)
if(QUERN_SANITIZE)
  add_subdirectory(harness)
endif()
