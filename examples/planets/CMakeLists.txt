# A project of its own. Copy this folder, and point QUERN_SOURCE at quern.
cmake_minimum_required(VERSION 3.21)
project(planets CXX)

set(QUERN_SOURCE ${PROJECT_SOURCE_DIR}/../.. CACHE PATH "A checkout of quern")
add_subdirectory(${QUERN_SOURCE} quern)

add_executable(planets main.cpp)
target_link_libraries(planets PRIVATE quern::quern)
quern_add_fuzzer(fuzz_planets fuzz.cpp)
quern_add_benchmark(benchmark_planets benchmark.cpp)

enable_testing()
quern_add_fuzz_test(fuzz_planets 5000)
add_test(NAME benchmark_planets COMMAND benchmark_planets --benchmark_min_time=0.01)
add_test(NAME planets COMMAND planets)
set_tests_properties(planets PROPERTIES PASS_REGULAR_EXPRESSION "  discovered 1846;\n  moons \"Triton\";\n}\n\ncatalogue +::=")
