#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace quern {

/// The instruction sets that have kernels, weakest first. The baseline runs on every processor.
enum class isa : std::uint8_t { baseline, avx2, avx512 };

inline constexpr std::array<isa, 3> every_isa = {isa::baseline, isa::avx2, isa::avx512};

[[nodiscard]] constexpr std::string_view to_string(isa set) {
    return set == isa::avx512 ? "avx512" : set == isa::avx2 ? "avx2" : "baseline";
}

/// The best that this processor runs.
[[nodiscard]] inline isa supported_isa() {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) {
        return isa::baseline;
    }
    const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
                      __builtin_cpu_supports("avx512vbmi2");
    return wide ? isa::avx512 : isa::avx2;
#else
    return isa::baseline;
#endif
}

/// What parsers use: the best supported, capped by the environment variable `QUERN_ISA`, which is read once.
[[nodiscard]] inline isa active_isa() {
    static const isa active = [] {
        const char* const cap = std::getenv("QUERN_ISA");
        for (const isa set : every_isa) {
            if (cap != nullptr && to_string(set) == cap) return std::min(set, supported_isa());
        }
        return supported_isa();
    }();
    return active;
}

}  // namespace quern
