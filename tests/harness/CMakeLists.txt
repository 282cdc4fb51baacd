quern_add_fuzzer(fuzz_planted_faults planted_faults.cpp)
quern_add_fuzz_test(fuzz_planted_faults 5000)

function(test_that_it_finds fault says)
  set(program $<TARGET_FILE:fuzz_planted_faults>)
  add_test(NAME harness/finds_${fault} COMMAND ${program} -seed=1 -runs=200000 -dict=${program}.dict -exact_artifact_path=/dev/null)
  set_tests_properties(harness/finds_${fault} PROPERTIES ENVIRONMENT QUERN_PLANT=${fault} PASS_REGULAR_EXPRESSION "${says}")
endfunction()

test_that_it_finds(over_read "AddressSanitizer: heap-buffer-overflow")
test_that_it_finds(fast_path "quern: the avx[0-9]+ path disagrees with the reference")
test_that_it_finds(no_escape "quern: what was read cannot be written")
test_that_it_finds(stray_view "quern: a view or a place lies outside the input")
