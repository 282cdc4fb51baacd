find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

include(suites.cmake)
target_sources(test_support PRIVATE main.cpp)
target_link_libraries(test_support PUBLIC quern::io Boost::unit_test_framework)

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

add_executable(fast_math fast_math.cpp)
target_compile_options(fast_math PRIVATE -ffast-math)
target_link_libraries(fast_math PRIVATE quern::quern)
foreach(isa avx512 avx2 baseline)
  add_test(NAME fast_math/${isa} COMMAND ${CMAKE_COMMAND} -E env QUERN_ISA=${isa} $<TARGET_FILE:fast_math>)
endforeach()

# The matrix builds these. This tells clang-tidy how.
add_library(portability OBJECT EXCLUDE_FROM_ALL portability/main.cpp portability/threads.cpp)
target_link_libraries(portability PRIVATE quern::quern)

add_subdirectory(compile_errors)
add_subdirectory(docs)
if(QUERN_SANITIZE)
  add_subdirectory(harness)
endif()
