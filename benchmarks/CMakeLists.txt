find_package(benchmark REQUIRED)

add_executable(quern_benchmarks inputs.cpp json.cpp maps.cpp obj.cpp stock_x3.cpp)
target_link_libraries(quern_benchmarks PRIVATE quern::quern benchmark::benchmark_main)
# The rival gets every advantage, and quern is built as most users build it.
set_source_files_properties(stock_x3.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
