#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <quern/core/byte_set.hpp>
#include <quern/core/compiler.hpp>

namespace quern {

/// The bytes of the source that a record was read from.
struct place {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    [[nodiscard]] constexpr std::string_view in(std::string_view source) const { return source.substr(offset, size); }
    friend constexpr bool operator==(const place&, const place&) = default;
};

/// A line and a column in bytes, both from 1.
struct position {
    std::size_t line = 1;
    std::size_t column = 1;

    friend constexpr bool operator==(const position&, const position&) = default;
};

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Turns offsets into positions, in one pass over the source if they come in rising order. LF, CRLF and CR each end
/// a line, and a byte order mark takes no column.
///
///     const position where = quern::line_counter(text).at(face.place.offset);
class line_counter {
public:
    explicit line_counter(std::string_view source)
        : source_(source), counted_(source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) {}

    [[nodiscard]] position at(std::size_t offset) {
        if (offset < counted_) *this = line_counter(source_);
        const std::size_t stop = offset < source_.size() ? offset : source_.size();
        if (counted_ < stop) count_up_to(stop);
        return reached_;
    }

private:
    // Its count of lines fits in a byte.
    static constexpr std::size_t block = 128;

    void count_up_to(std::size_t stop) {
        std::size_t at = counted_;
        for (; at + block < stop; at += block) reached_.line += ends_in_block(source_.data() + at);
        for (; at < stop; ++at) reached_.line += ends_line_at(at) ? 1U : 0U;
        std::size_t line_start = stop;
        while (line_start > counted_ && !ends_line_at(line_start - 1)) --line_start;
        reached_.column = (line_start == counted_ ? reached_.column : 1) + (stop - line_start);
        counted_ = stop;
    }

    // The vectors are spelled out, since GCC makes none of its own in code that it takes for cold.
    QUERN_INLINE static std::size_t ends_in_block(const char* first) {
        using bytes = signed char __attribute__((vector_size(16)));
        bytes ends{};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < block; i += sizeof(bytes)) {
            bytes here;
            bytes next;
            std::memcpy(&here, first + i, sizeof here);
            std::memcpy(&next, first + i + 1, sizeof next);
            ends -= (here == '\n') | ((here == '\r') & (next != '\n'));
        }
        const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(ends);
        return (low + high) * 0x0101010101010101 >> 56U;
    }

    [[nodiscard]] bool ends_line_at(std::size_t at) const {
        return source_[at] == '\n' || (source_[at] == '\r' && !source_.substr(at + 1).starts_with('\n'));
    }

    std::string_view source_;
    std::size_t counted_;
    position reached_;
};

}  // namespace quern
