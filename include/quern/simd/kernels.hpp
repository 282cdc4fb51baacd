#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include <quern/core/compiler.hpp>
#include <quern/simd/decimal.hpp>
#include <quern/simd/isa.hpp>
#include <quern/simd/token_table.hpp>

#ifdef __x86_64__
#include <immintrin.h>

// Include no other header inside a region: a template that is first used there could be shared with code that runs on
// any processor.
#define QUERN_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define QUERN_TARGET_BEGIN(features) \
    QUERN_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define QUERN_TARGET_END QUERN_PRAGMA(clang attribute pop)
#else
#define QUERN_TARGET_BEGIN(features) QUERN_PRAGMA(GCC push_options) QUERN_PRAGMA(GCC target(features))
#define QUERN_TARGET_END QUERN_PRAGMA(GCC pop_options)
#endif

QUERN_TARGET_BEGIN("avx2,bmi,bmi2,popcnt")
namespace quern::simd::avx2 {
#include <quern/simd/kernel/avx2.inc>
#include <quern/simd/kernel/tokenize.inc>
}  // namespace quern::simd::avx2
QUERN_TARGET_END

QUERN_TARGET_BEGIN("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2")
namespace quern::simd::avx512 {
#include <quern/simd/kernel/avx512.inc>
#include <quern/simd/kernel/tokenize.inc>
}  // namespace quern::simd::avx512
QUERN_TARGET_END

#undef QUERN_TARGET_BEGIN
#undef QUERN_TARGET_END
#undef QUERN_PRAGMA
#endif

namespace quern::simd {

// Null for the baseline, where runs are read one terminal at a time.
[[nodiscard]] inline token_kernel token_kernel_for([[maybe_unused]] isa set) {
#ifdef __x86_64__
    if (set == isa::avx512) return avx512::tokenize;
    if (set == isa::avx2) return avx2::tokenize;
#endif
    return nullptr;
}

template <class Grammar>
token_kernel active_kernel() {
    return token_kernel_for(active_isa());
}

}  // namespace quern::simd
