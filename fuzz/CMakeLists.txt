add_custom_target(fuzzers)

# An input that a fuzzer finds goes into findings/TARGET/, where this test replays it, and its right result into tests/.
foreach(target atlas_xml bach caos_payload caos_script caos_syntax cyphesis json map_checker packed quake_map wad xcs xcs_interpreter)
  quern_add_fuzzer(fuzz_${target} ${target}.cpp)
  add_dependencies(fuzzers fuzz_${target})
  file(GLOB findings CONFIGURE_DEPENDS LIST_DIRECTORIES true findings/${target})
  quern_add_fuzz_test(fuzz_${target} 2000 ${PROJECT_SOURCE_DIR}/samples ${findings})
endforeach()

# Few machines can run the AVX-512 kernel, so the map target fuzzes its source on emulated instructions.
target_sources(fuzz_quake_map PRIVATE ../tests/support/kernels.cpp)
# It defines the names of <immintrin.h> itself.
set_source_files_properties(../tests/support/kernels.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi SKIP_PRECOMPILE_HEADERS ON)
