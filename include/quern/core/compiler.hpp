#pragma once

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
