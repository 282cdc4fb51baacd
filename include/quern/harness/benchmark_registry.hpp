#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include <quern/core/result.hpp>
#include <quern/harness/operation.hpp>

namespace quern::harness {

/// The loop of a benchmark.
inline void run_timed(benchmark::State& state, const operation& timed) {
    while (state.KeepRunning()) {
        if (!timed.run()) state.SkipWithError("the operation failed");
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(timed.bytes));
}

/// Registers an operation with Google Benchmark, with its bytes per second and its allocations. Use it for a rival too:
/// `quern timings` sets names of the form INPUT/OPERATION/CONTESTANT side by side.
inline void add_benchmark(const std::string& name, const operation& timed) {
    const auto measure = [timed](benchmark::State& state) {
        state.counters["allocations"] = static_cast<double>(timed.allocations());
        run_timed(state, timed);
    };
    benchmark::RegisterBenchmark(name.c_str(), measure)->Unit(benchmark::kMicrosecond);
}

struct benchmarked_spec {
    std::string_view name;
    result<std::vector<operation>> (*operations_on)(std::string_view text);
    result<std::string> (*generate)(std::uint64_t seed, std::size_t size);
};

inline std::vector<benchmarked_spec>& benchmarked_specs() {
    static std::vector<benchmarked_spec> all;
    return all;
}

}  // namespace quern::harness
