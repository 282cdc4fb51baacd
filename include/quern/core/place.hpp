#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <quern/core/byte_set.hpp>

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
    constexpr explicit line_counter(std::string_view source)
        : source_(source), counted_(source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) {}

    [[nodiscard]] constexpr position at(std::size_t offset) {
        if (offset < counted_) *this = line_counter(source_);
        const std::size_t stop = offset < source_.size() ? offset : source_.size();
        if (counted_ < stop) count_up_to(stop);
        return reached_;
    }

private:
    // Whole blocks are summed with no branch, which compilers turn into vector code.
    constexpr void count_up_to(std::size_t stop) {
        constexpr std::size_t block = 64;
        std::size_t at = counted_;
        for (; at + block < stop; at += block) {
            std::uint8_t ends = 0;
            for (std::size_t i = 0; i < block; ++i)
                ends += static_cast<std::uint8_t>(ends_line(source_[at + i], source_[at + i + 1]));
            reached_.line += ends;
        }
        for (; at < stop; ++at) reached_.line += ends_line_at(at) ? 1U : 0U;
        std::size_t line_start = stop;
        while (line_start > counted_ && !ends_line_at(line_start - 1)) --line_start;
        reached_.column = (line_start == counted_ ? reached_.column : 1) + (stop - line_start);
        counted_ = stop;
    }

    static constexpr bool ends_line(char byte, char next) {
        return (static_cast<unsigned>(byte == '\n') |
                (static_cast<unsigned>(byte == '\r') & static_cast<unsigned>(next != '\n'))) != 0;
    }
    [[nodiscard]] constexpr bool ends_line_at(std::size_t at) const {
        return ends_line(source_[at], at + 1 < source_.size() ? source_[at + 1] : '\0');
    }

    std::string_view source_;
    std::size_t counted_;
    position reached_;
};

}  // namespace quern
