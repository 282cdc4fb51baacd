#include "kernels.hpp"

#include <array>
#include <bit>
#include <cstring>

#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>

#include <quern/harness/kernels.hpp>
#include <quern/simd/decimal.hpp>

namespace quern::simd::emulated {

// SIMDe's own aliases would clash with the real intrinsics, which newer versions of fast_float include.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
using __m128i = simde__m128i;
using __m256i = simde__m256i;
using __m512i = simde__m512i;
#define _mm512_add_epi16 simde_mm512_add_epi16
#define _mm512_broadcast_i32x4 simde_mm512_broadcast_i32x4
#define _mm512_cmpeq_epi8_mask simde_mm512_cmpeq_epi8_mask
#define _mm512_extracti64x4_epi64 simde_mm512_extracti64x4_epi64
#define _mm512_loadu_si512 simde_mm512_loadu_si512
#define _mm512_madd_epi16 simde_mm512_madd_epi16
#define _mm512_maddubs_epi16 simde_mm512_maddubs_epi16
#define _mm512_min_epu8 simde_mm512_min_epu8
#define _mm512_mul_epu32 simde_mm512_mul_epu32
#define _mm512_packus_epi16 simde_mm512_packus_epi16
#define _mm512_permutex2var_epi8 simde_mm512_permutex2var_epi8
#define _mm512_permutexvar_epi64 simde_mm512_permutexvar_epi64
#define _mm512_permutexvar_epi8 simde_mm512_permutexvar_epi8
#define _mm512_permutexvar_pd simde_mm512_permutexvar_pd
#define _mm512_set1_epi16 simde_mm512_set1_epi16
#define _mm512_set1_epi32 simde_mm512_set1_epi32
#define _mm512_set1_epi64 simde_mm512_set1_epi64
#define _mm512_setzero_si512 simde_mm512_setzero_si512
#define _mm512_shuffle_epi8 simde_mm512_shuffle_epi8
#define _mm512_sllv_epi64 simde_mm512_sllv_epi64
#define _mm512_storeu_si512 simde_mm512_storeu_si512
#define _mm512_sub_epi16 simde_mm512_sub_epi16
#define _mm512_test_epi8_mask simde_mm512_test_epi8_mask
#define _mm_loadu_si128 simde_mm_loadu_si128
#define _mm_loadu_si64 simde_mm_loadu_si64

// The instructions that SIMDe lacks, by their definitions.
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
inline __m512i _mm512_cvtepi8_epi64(__m128i source) {
    return convert_lanes<std::int64_t, std::int8_t, 8, __m512i>(source);
}

inline __m512i _mm512_zextsi128_si512(__m128i source) {
    return convert_lanes<std::uint8_t, std::uint8_t, 16, __m512i>(source);
}

inline __m512i _mm512_mask_compress_epi8(__m512i rest, std::uint64_t mask, __m512i source) {
    const auto from = std::bit_cast<std::array<std::uint8_t, 64>>(source);
    auto to = std::bit_cast<std::array<std::uint8_t, 64>>(rest);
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

// A program that links this file holds the kernel to the reference too. Like x86, the kernel is little-endian.
[[maybe_unused]] static const bool added = [] {
    if constexpr (std::endian::native == std::endian::little)
        quern::harness::extra_kernels().push_back({"emulated avx512", support::emulated_avx512()});
    return true;
}();
