#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <benchmark/benchmark.h>

// Keeps the optimizer from dropping any part of a result.
template <class Result>
bool kept(const Result& result) {
    benchmark::DoNotOptimize(&result);
    return static_cast<bool>(result);
}

inline void throughput(benchmark::State& state, std::string (*make)(std::size_t), bool (*read)(std::string_view)) {
    const std::string text = make(static_cast<std::size_t>(state.range(0)));
    while (state.KeepRunning()) {
        if (!read(text)) state.SkipWithError("the input was not read");
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

// Times `read` on a small and a large input from `make`.
inline bool add_benchmark(const char* name, std::string (*make)(std::size_t), bool (*read)(std::string_view)) {
    benchmark::RegisterBenchmark(name, throughput, make, read)
        ->Arg(2'000)
        ->Arg(2'000'000)
        ->Unit(benchmark::kMicrosecond);
    return true;
}
