cmake_minimum_required(VERSION 4.4)
project(planets CXX)
# Nothing here is a module, and with Clang the scan needs one more program.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(QUERN_SOURCE)
  add_subdirectory(${QUERN_SOURCE} quern)
else()
  find_package(quern 0.1 REQUIRED)
endif()

add_executable(planets main.cpp)
target_link_libraries(planets PRIVATE quern::quern)

add_executable(logbook logbook.cpp)
target_link_libraries(logbook PRIVATE quern::quern)

enable_testing()
quern_add_fuzzer(fuzz_planets fuzz_planets.cpp)
quern_add_fuzz_test(fuzz_planets 5000)

quern_add_fuzzer(fuzz_logbook fuzz_logbook.cpp)
quern_add_fuzz_test(fuzz_logbook 5000)

quern_add_benchmark(benchmarks benchmark.cpp)
