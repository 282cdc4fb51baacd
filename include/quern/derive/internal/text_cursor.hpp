#pragma once

#include <cstddef>

#include <quern/core/compiler.hpp>
#include <quern/derive/text_buffer.hpp>

namespace quern::detail {

// Writes on in a buffer. As a local variable it lives in registers, so no token waits for the last one's end to be
// stored and loaded again. Nothing else may write meanwhile, except through its conversion.
class text_cursor {
public:
    QUERN_INLINE explicit text_cursor(text_buffer& whole) : whole_(&whole), end_(whole.end_), limit_(whole.limit_) {}

    [[nodiscard]] QUERN_INLINE char* reserve(std::size_t count) {
        if (static_cast<std::size_t>(limit_ - end_) < count) [[unlikely]] {
            end_ = whole_->reserve(count);
            limit_ = whole_->limit_;
        }
        return end_;
    }
    QUERN_INLINE void commit(char* end) { whole_->commit(end_ = end); }

    // The next `reserve` finds its place again.
    QUERN_INLINE explicit operator text_buffer&() {
        limit_ = end_;
        return *whole_;
    }

private:
    text_buffer* whole_;
    char* end_;
    char* limit_;
};

}  // namespace quern::detail
