#pragma once

#if __cplusplus < 202302L
#error "quern: this needs C++23, so compile with -std=c++23, and with GCC 16 or Clang 22"
#endif

// A grammar is many tiny functions that only run fast as one. Unoptimized builds keep them apart, because merged
// frames that share no slots would use more stack, and so does QUERN_NO_FORCED_INLINE, which saves compile time.
#if defined(__OPTIMIZE__) && !defined(QUERN_NO_FORCED_INLINE)
#define QUERN_INLINE_LAMBDA __attribute__((always_inline))
#else
#define QUERN_INLINE_LAMBDA
#endif
#define QUERN_INLINE QUERN_INLINE_LAMBDA inline
#define QUERN_NOINLINE __attribute__((noinline))
#define QUERN_COLD __attribute__((noinline, cold))
// Where [[likely]] cannot stand.
#define QUERN_LIKELY(...) (__builtin_expect(static_cast<long>(__VA_ARGS__), 1) != 0)
#define QUERN_PURE __attribute__((pure))
// Clang then warns if what the member function returns outlives its object.
#ifdef __clang__
#define QUERN_LIFETIME_BOUND [[clang::lifetimebound]]
#else
#define QUERN_LIFETIME_BOUND
#endif

namespace quern {

// A null position is a mismatch, so this lets the compiler drop the check for one.
QUERN_INLINE const char* not_null(const char* at) {
    [[assume(at != nullptr)]];
    return at;
}

// The same value, of which the optimizer knows nothing.
template <class T>
QUERN_INLINE T opaque(T value) {
    asm volatile("" : "+r"(value));
    return value;
}

}  // namespace quern
