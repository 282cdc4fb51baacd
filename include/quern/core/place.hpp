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
        for (; counted_ < offset && counted_ < source_.size(); ++counted_) {
            if (ends_line(counted_)) {
                reached_ = {reached_.line + 1, 1};
            } else {
                ++reached_.column;
            }
        }
        return reached_;
    }

private:
    [[nodiscard]] constexpr bool ends_line(std::size_t offset) const {
        return source_[offset] == '\n' || (source_[offset] == '\r' && source_.substr(offset + 1, 1) != "\n");
    }

    std::string_view source_;
    std::size_t counted_;
    position reached_;
};

}  // namespace quern
