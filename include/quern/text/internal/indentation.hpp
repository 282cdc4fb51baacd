#pragma once

#include <cstddef>

#include <quern/simd/byte_class.hpp>

namespace quern::detail {

// Passes two blanks or more, which are mostly a line break and the indentation after it.
template <byte_set Blanks>
QUERN_INLINE const char* pass_blanks(const char* start, const char* end) {
    const char* at = start + 1;
    do {
        at = simd::pass_repeats(at, end);
    } while (at != end && simd::is_in<Blanks>(*at));
    return at;
}

// The same for `ascii::space`, and quicker for remembering the last time.
class indentation {
public:
    QUERN_INLINE const char* pass(const char* start, const char* end) {
        // The step after a loop skips what the loop's last try has skipped.
        if (start == start_) return not_null(start + width_);
        start_ = start;
        const char* indent = start + 1;
        if (*indent == '\n' && indent + 1 != end && simd::is_in<ascii::space>(indent[1])) ++indent;
        change_width(simd::pass_repeats(indent, end) - start - width_);
        const char* const stop = not_null(opaque(start + width_));
        return QUERN_LIKELY(stop == end || !simd::is_in<ascii::space>(*stop)) ? stop : not_null(pass_mixed(end));
    }

private:
    // Most lines are indented as the last, or a step from it. As branches, those let the processor go on before the
    // search is done.
    QUERN_INLINE void change_width(std::ptrdiff_t change) {
        if (opaque(change) == 0) return;
        if (opaque(change + step_) == 0) {
            width_ -= step_;
        } else if (opaque(change - step_) == 0) {
            width_ += step_;
        } else {
            step_ = change < 0 ? -change : change;
            width_ += change;
        }
    }

    QUERN_NOINLINE const char* pass_mixed(const char* end) {
        width_ = pass_blanks<ascii::space>(start_, end) - start_;
        return start_ + width_;
    }

    const char* start_ = nullptr;
    std::ptrdiff_t width_ = 0;
    std::ptrdiff_t step_ = 0;
};

}  // namespace quern::detail
