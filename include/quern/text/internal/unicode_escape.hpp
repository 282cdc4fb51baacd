#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

namespace quern::detail {

struct unicode_escape {
    char32_t code_point = 0;
    // The bytes that it takes, from the first backslash. Zero if `problem` says why it is none.
    std::size_t length = 0;
    std::string_view problem{};
};

// Reads `\uXXXX` at the start of `text`, or the two of them that a surrogate pair takes.
inline unicode_escape read_unicode_escape(std::string_view text) {
    constexpr std::size_t width = 6;
    const auto unit_at = [text](std::size_t offset) -> std::int32_t {
        if (text.size() < offset + width || text[offset] != text[0] || text[offset + 1] != 'u') return -1;
        const char* const digits = text.data() + offset + 2;
        std::uint16_t unit = 0;
        return std::from_chars(digits, digits + 4, unit, 16).ptr == digits + 4 ? unit : -1;
    };
    const std::int32_t high = unit_at(0);
    if (high < 0) return {.problem = "a Unicode escape needs four hexadecimal digits"};
    if (high < 0xD800 || high > 0xDFFF) return {static_cast<char32_t>(high), width};
    const std::int32_t low = unit_at(width);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return {.problem = "this escape is half of a surrogate pair"};
    return {static_cast<char32_t>(0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00)), 2 * width};
}

}  // namespace quern::detail
