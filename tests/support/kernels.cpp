#include "kernels.hpp"

#include <array>
#include <bit>
#include <cstring>

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

// SIMDe 0.7 gives this alias the wrong parameters.
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16

#include <quern/simd/decimal.hpp>

namespace quern::simd::emulated {

// The instructions that SIMDe lacks, by their definitions in Intel's manual.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
using __mmask8 = simde__mmask8;

template <class To, class From, std::size_t Count, class Result>
Result convert_lanes(const auto& source) {
    std::array<From, Count> from{};
    std::memcpy(from.data(), &source, sizeof from);
    std::array<To, sizeof(Result) / sizeof(To)> to{};
    for (std::size_t lane = 0; lane < Count; ++lane)
        to[lane] = static_cast<To>(from[lane]);  // NOLINT(*-signed-char-misuse)
    return std::bit_cast<Result>(to);
}

inline __m512i _mm512_cvtepu8_epi16(__m256i source) {
    return convert_lanes<std::uint16_t, std::uint8_t, 32, __m512i>(source);
}
inline __m512i _mm512_maskz_cvtepi8_epi64(__mmask8 /*all*/, __m128i source) {
    return convert_lanes<std::int64_t, std::int8_t, 8, __m512i>(source);
}
inline __m128i _mm512_maskz_cvtepi64_epi8(__mmask8 /*all*/, __m512i source) {
    return convert_lanes<std::uint8_t, std::uint64_t, 8, __m128i>(source);
}
inline __m512i _mm512_maskz_sllv_epi64(__mmask8 /*all*/, __m512i values, __m512i bits) {
    return _mm512_sllv_epi64(values, bits);
}

inline __m512i _mm512_maskz_compress_epi8(std::uint64_t mask, __m512i source) {
    const auto from = std::bit_cast<std::array<std::uint8_t, 64>>(source);
    std::array<std::uint8_t, 64> to{};
    for (std::size_t count = 0; mask != 0; mask &= mask - 1)
        to[count++] = from[static_cast<std::size_t>(std::countr_zero(mask))];
    return std::bit_cast<__m512i>(to);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

#include <quern/simd/kernel/avx512.inc>
#include <quern/simd/kernel/tokenize.inc>

}  // namespace quern::simd::emulated

quern::simd::token_kernel support::emulated_avx512() {
    return quern::simd::emulated::tokenize;
}
