# The functions that build a fuzz target or a benchmark for any spec.

# Compiles one of the `main` functions among quern's headers into a program.
function(quern_add_main name main)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/quern_${main}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include <quern/harness/${main}.cpp>\n")
  target_sources(${name} PRIVATE ${source})
endfunction()

# quern_add_fuzzer(NAME SOURCE...)
#
# With Clang, NAME is a libFuzzer program; with another compiler, it replays the inputs that it is given. Both run under
# ASan and UBSan. If LIB_FUZZING_ENGINE is set, as OSS-Fuzz and ClusterFuzzLite do, it links that engine and leaves all
# flags to them. Beside the program go NAME.dict, NAME_seeds/ and NAME_seed_corpus.zip, all made from the grammar.
function(quern_add_fuzzer name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE quern::quern $<TARGET_NAME_IF_EXISTS:quern::io>)

  if(NOT LIB_FUZZING_ENGINE)
    set(LIB_FUZZING_ENGINE "$ENV{LIB_FUZZING_ENGINE}")
  endif()
  if(LIB_FUZZING_ENGINE)
    separate_arguments(engine UNIX_COMMAND "${LIB_FUZZING_ENGINE}")
    target_link_libraries(${name} PRIVATE ${engine})
  else()
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      # Instrumenting a grammar that is all inlined takes minutes.
      list(APPEND sanitizers -fsanitize=fuzzer)
      target_compile_options(${name} PRIVATE -O1 -DQUERN_NO_FORCED_INLINE)
    else()
      target_compile_options(${name} PRIVATE -O0)
      quern_add_main(${name} replay_main)
    endif()
    target_compile_options(${name} PRIVATE ${sanitizers} -g1)
    target_link_options(${name} PRIVATE ${sanitizers})
  endif()

  set(prefix $<TARGET_FILE_DIR:${name}>/${name})
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env QUERN_FUZZ_EXPORT=${prefix} $<TARGET_FILE:${name}>
    COMMAND ${CMAKE_COMMAND} -E chdir ${prefix}_seeds ${CMAKE_COMMAND} -E tar cf ${prefix}_seed_corpus.zip --format=zip .)
endfunction()

# quern_add_fuzz_test(NAME RUNS [FOLDER...])
#
# A CTest test that replays the fuzzer's seeds and the inputs in each folder, such as past findings, and then fuzzes for
# RUNS inputs from a fixed seed.
function(quern_add_fuzz_test name runs)
  set(prefix $<TARGET_FILE_DIR:${name}>/${name})
  # libFuzzer adds what it finds to its first folder, which must start empty for the test to repeat.
  add_test(NAME ${name}/reset COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix}_scratch)
  add_test(NAME ${name}/prepare COMMAND ${CMAKE_COMMAND} -E make_directory ${prefix}_scratch)
  add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=${runs} -timeout=25 -dict=${prefix}.dict ${prefix}_scratch ${prefix}_seeds ${ARGN})
  set_tests_properties(${name}/reset ${name}/prepare PROPERTIES FIXTURES_SETUP ${name})
  set_tests_properties(${name}/prepare PROPERTIES DEPENDS ${name}/reset)
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED ${name})
endfunction()

# quern_add_benchmark(NAME SOURCE...)
#
# A Google Benchmark program for the specs that the sources name with QUERN_BENCHMARK.
function(quern_add_benchmark name)
  find_package(benchmark REQUIRED)
  add_executable(${name} ${ARGN})
  quern_add_main(${name} benchmark_main)
  target_link_libraries(${name} PRIVATE quern::quern $<TARGET_NAME_IF_EXISTS:quern::io> benchmark::benchmark)
  # With no build type, the figures would be those of unoptimized code.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
endfunction()
