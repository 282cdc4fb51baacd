quern_add_benchmark(quern_benchmarks atlas_bach.cpp atlas_packed.cpp atlas_xml.cpp cyphesis.cpp
  binary.cpp binary_by_hand.cpp by_hand.cpp inputs.cpp json.cpp maps.cpp obj.cpp settings_rivals.cpp stock_x3.cpp xcs.cpp)
target_link_libraries(quern_benchmarks PRIVATE config lua5.4)
# The rivals get every advantage, and quern is built as most users build it.
set_source_files_properties(binary_by_hand.cpp by_hand.cpp stock_x3.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")

add_test(NAME benchmarks COMMAND quern_benchmarks --benchmark_min_time=0.001 --benchmark_filter=_2kB|_1000$|_100/)
set_tests_properties(benchmarks PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR OCCURRED")
