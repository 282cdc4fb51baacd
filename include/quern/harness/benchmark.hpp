#pragma once

#include <quern/derive/generate.hpp>
#include <quern/harness/benchmark_registry.hpp>
#include <quern/harness/operations.hpp>

#define QUERN_JOIN_EXPANDED(left, right) left##right
#define QUERN_JOIN(left, right) QUERN_JOIN_EXPANDED(left, right)

/// Times parsing, validating and writing for a spec, on the files that the program is given or else on generated input.
/// Build it with the CMake function `quern_add_benchmark`.
#define QUERN_BENCHMARK(...)                                                                    \
    [[maybe_unused]] static const auto* const QUERN_JOIN(quern_benchmark_, __LINE__) =          \
        &::quern::harness::benchmarked_specs().emplace_back(::quern::harness::benchmarked_spec{ \
            #__VA_ARGS__, ::quern::harness::operations_on<__VA_ARGS__>, ::quern::generate<__VA_ARGS__>});
