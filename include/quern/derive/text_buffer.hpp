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

/// Where writers put their text. With a `drain`, it hands the text on in pieces and stays small.
///
///     quern::text_buffer out([](std::string_view piece) { std::cout << piece; });
class text_buffer {
public:
    using drain = std::function<void(std::string_view)>;

    text_buffer() = default;
    explicit text_buffer(drain take) : drain_(std::move(take)) {}

    QUERN_INLINE void append(std::string_view text) {
        if (text.empty()) return;
        std::memcpy(reserve(text.size()), text.data(), text.size());
        size_ += text.size();
    }

    QUERN_INLINE void append(char byte) {
        *reserve(1) = byte;
        ++size_;
    }
    /// Keeps the first `size` bytes of `view()`.
    QUERN_INLINE void truncate(std::size_t size) { size_ = size; }

    /// Room for `count` more bytes. They join the text with `commit`.
    [[nodiscard]] QUERN_INLINE char* reserve(std::size_t count) {
        if (bytes_.size() - size_ < count) [[unlikely]] {
            make_room(count);
        }
        return bytes_.data() + size_;
    }
    QUERN_INLINE void commit(const char* end) { size_ = static_cast<std::size_t>(end - bytes_.data()); }

    /// What has not been drained.
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

    [[nodiscard]] std::string take() && {
        bytes_.resize(std::exchange(size_, 0));
        return std::move(bytes_);
    }

    /// Drains the rest. Nothing does that for you at the end.
    void flush() {
        if (!drain_) return;
        drain_(view());
        size_ = 0;
    }

private:
    static constexpr std::size_t piece_bytes = 1 << 16;
    static constexpr std::size_t largest_leap = 1 << 30;

    QUERN_NOINLINE void make_room(std::size_t count) {
        if (size_ >= piece_bytes / 2) flush();
        if (bytes_.size() - size_ >= count) return;
        // Pages that are never touched cost nothing, so the capacity leaps while the size, which is cleared, creeps.
        const std::size_t size = size_ + count + std::clamp<std::size_t>(size_, 256, piece_bytes / 2);
        if (size > bytes_.capacity())
            detail::reserve_on_huge_pages(bytes_,
                                          size + (size < piece_bytes ? size : std::min(3 * size, largest_leap)));
        bytes_.resize(size);
    }

    std::string bytes_;
    std::size_t size_ = 0;
    drain drain_;
};

}  // namespace quern
