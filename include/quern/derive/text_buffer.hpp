#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/huge_pages.hpp>

namespace quern {
namespace detail {
class text_cursor;
}

/// Where writers put their text. With a `drain`, it hands the text on in pieces and stays small.
///
///     quern::text_buffer out([](std::string_view piece) { std::print("{}", piece); });
class text_buffer {
public:
    using drain = std::function<void(std::string_view)>;

    text_buffer() = default;
    explicit text_buffer(drain take) : drain_(std::move(take)) {}
    text_buffer(const text_buffer&) = delete;
    text_buffer& operator=(const text_buffer&) = delete;
    text_buffer(text_buffer&& other) noexcept { *this = std::move(other); }
    text_buffer& operator=(text_buffer&& other) noexcept {
        drain_ = std::move(other.drain_);
        const std::size_t used = other.view().size();
        // With its room, which would otherwise be cleared again.
        adopt(std::move(other.bytes_));
        truncate(used);
        other.adopt({});
        return *this;
    }
    ~text_buffer() = default;

    QUERN_INLINE void append(std::string_view text) {
        if (text.empty()) return;
        char* const first = reserve(text.size());
        std::memcpy(first, text.data(), text.size());
        end_ = first + text.size();
    }

    QUERN_INLINE void append(char byte) {
        char* const first = reserve(1);
        *first = byte;
        end_ = first + 1;
    }
    /// Keeps the first `size` bytes of `view()`.
    QUERN_INLINE void truncate(std::size_t size) { end_ = bytes_.data() + size; }

    /// Room for `count` more bytes. They join the text with `commit`.
    [[nodiscard]] QUERN_INLINE char* reserve(std::size_t count) {
        if (static_cast<std::size_t>(limit_ - end_) < count) [[unlikely]] {
            make_room(count);
        }
        return end_;
    }
    QUERN_INLINE void commit(char* end) { end_ = end; }

    /// What has not been drained.
    [[nodiscard]] QUERN_INLINE std::string_view view() const { return {bytes_.data(), end_}; }

    [[nodiscard]] std::string take() && {
        bytes_.resize(view().size());
        std::string text = std::move(bytes_);
        adopt({});
        return text;
    }

    /// Drains the rest. Nothing does that for you at the end.
    void flush() {
        if (!drain_) return;
        drain_(view());
        truncate(0);
    }

private:
    friend class detail::text_cursor;

    static constexpr std::size_t piece_bytes = 1 << 16;
    static constexpr std::size_t largest_leap = 1 << 30;

    void adopt(std::string text) {
        bytes_ = std::move(text);
        end_ = limit_ = bytes_.data() + bytes_.size();
    }

    QUERN_NOINLINE void make_room(std::size_t count) {
        if (view().size() >= piece_bytes / 2) flush();
        const std::size_t used = view().size();
        if (bytes_.size() - used >= count) return;
        // Pages that are never touched cost nothing, so the capacity leaps while the size, which is cleared, creeps.
        const std::size_t size = used + count + std::clamp<std::size_t>(used, 256, piece_bytes / 2);
        if (size > bytes_.capacity())
            detail::reserve_on_huge_pages(bytes_,
                                          size + (size < piece_bytes ? size : std::min(3 * size, largest_leap)));
        bytes_.resize(size);
        end_ = bytes_.data() + used;
        limit_ = bytes_.data() + size;
    }

    std::string bytes_;
    // As pointers, since any byte that is written makes the compiler load these again.
    char* end_ = bytes_.data();
    char* limit_ = end_;
    drain drain_;
};

}  // namespace quern
