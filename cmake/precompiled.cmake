# Other people's headers cost a compiler or clang-tidy seconds for each file, so they are parsed once for each group of
# files that share their flags.

set(slow_to_parse <algorithm> <filesystem> <functional> <map> <memory_resource> <random> <ranges> <set> <unordered_map>
  <variant> <boost/mp11/algorithm.hpp> <boost/spirit/home/x3/support/traits/tuple_traits.hpp>
  <boost/spirit/home/x3/char/char.hpp> <boost/spirit/home/x3/operator.hpp> <fast_float/fast_float.h>)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  list(APPEND slow_to_parse <immintrin.h>)
endif()

# precompile_for(TARGET [HEADER...])
function(precompile_for target)
  target_precompile_headers(${target} PRIVATE ${slow_to_parse} ${ARGN})
  # Or Clang would refuse what comes out of ccache.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# precompile_for_all(NAME TARGET...)
#
# An empty library holds the headers, so that they wait for no target, and no target waits for another.
function(precompile_for_all name first)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  get_target_property(options ${first} COMPILE_OPTIONS)
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "${options}")
  target_link_libraries(${name} PRIVATE quern::io)
  precompile_for(${name})
  foreach(target ${first} ${ARGN})
    target_precompile_headers(${target} REUSE_FROM ${name})
  endforeach()
endfunction()

precompile_for(quern_tests <boost/test/unit_test.hpp>)
precompile_for(quern_optimized_tests <boost/test/unit_test.hpp>)
precompile_for(quern_commands)
precompile_for_all(example_headers obj_summary retexture keyvalues pak calculator atlas_socket game_console)
if(TARGET fuzzers)
  get_target_property(fuzzers fuzzers MANUALLY_ADDED_DEPENDENCIES)
  precompile_for_all(fuzzer_headers ${fuzzers} fuzz_planted_faults)
endif()
if(TARGET quern_benchmarks)
  precompile_for_all(benchmark_headers quern_benchmarks)
endif()
