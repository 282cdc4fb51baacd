#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <quern/core/byte_set.hpp>
#include <quern/core/printable.hpp>
#include <quern/core/utf8.hpp>

namespace quern {

/// What stands at a byte that may start an escape.
struct escape {
    /// The bytes that it takes. With none, and no `problem`, this is no escape and the text ends here.
    std::size_t length = 0;
    /// It stands for these bytes, and then for a byte or a character, unless `code` is negative.
    std::string_view text{};
    std::int32_t code = -1;
    bool is_byte = false;
    std::string_view problem{};
    /// The input ends inside it.
    bool is_cut = false;

    [[nodiscard]] static constexpr escape of_byte(std::size_t length, char byte) {
        return {.length = length, .code = static_cast<unsigned char>(byte), .is_byte = true};
    }
    [[nodiscard]] static constexpr escape of_character(std::size_t length, std::uint32_t code_point) {
        if (code_point > 0x10FFFF || (code_point >= 0xD800 && code_point <= 0xDFFF))
            return {.problem = "this escape is no character"};
        return {.length = length, .code = static_cast<std::int32_t>(code_point)};
    }
    [[nodiscard]] static constexpr escape cut() {
        return {.problem = "the input ends inside this escape", .is_cut = true};
    }

    void append_to(std::string& out) const {
        out += text;
        if (code >= 0)
            is_byte ? out.push_back(static_cast<char>(code)) : utf8::append(out, static_cast<char32_t>(code));
    }
};

/// A way to escape text. `read` is called on a byte of `starts`. The writer escapes each byte of `written`, and any
/// other that cannot stand in its string, with `spell`, which gives nothing if it cannot. `definition` is EBNF.
template <class T>
concept escape_style = requires(std::string_view text, char byte) {
    { T::starts } -> std::convertible_to<byte_set>;
    { T::written } -> std::convertible_to<byte_set>;
    { T::read(text) } -> std::same_as<escape>;
    { T::spell(byte) } -> std::same_as<std::string>;
    { T::definition } -> std::convertible_to<std::string_view>;
};

/// Every byte stands for itself, so a string of this style is a plain `std::string_view`.
struct no_escapes {
    static constexpr byte_set starts{};
    static constexpr byte_set written{};
    static constexpr std::string_view definition{};

    static escape read(std::string_view /*text*/) { return {}; }
    static std::string spell(char /*byte*/) { return {}; }
};

namespace detail {

// `Count` digits after the first `skipped` bytes, given to `make` with the whole length.
template <std::size_t Count>
escape with_hex_digits(std::string_view text, std::size_t skipped, std::string_view problem, auto make) {
    const std::string_view digits = text.substr(skipped, Count);
    if (!std::ranges::all_of(digits, [](char byte) { return ascii::hex_digit.contains(byte); }))
        return {.problem = problem};
    if (digits.size() < Count) return escape::cut();
    std::uint32_t value = 0;
    std::from_chars(digits.data(), digits.data() + Count, value, 16);
    return make(skipped + Count, value);
}

// `\uXXXX`, or the two of them that a surrogate pair takes.
inline escape read_unicode_escape(std::string_view text) {
    constexpr std::string_view malformed = "a Unicode escape needs four hexadecimal digits";
    constexpr escape half = {.problem = "this escape is half of a surrogate pair"};
    return with_hex_digits<4>(text, 2, malformed, [&](std::size_t length, std::uint32_t high) {
        if (high < 0xD800 || high > 0xDFFF) return escape::of_character(length, high);
        const std::string_view next = text.substr(length, 2);
        if (high > 0xDBFF || !text.starts_with(next)) return half;
        if (next.size() < 2) return escape::cut();
        return with_hex_digits<4>(text, length + 2, half.problem, [&](std::size_t both, std::uint32_t low) {
            return low < 0xDC00 || low > 0xDFFF
                       ? half
                       : escape::of_character(both, 0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00));
        });
    });
}

inline std::string hex_escape(std::string prefix, char byte) {
    append_hex(prefix, byte);
    return prefix;
}

}  // namespace detail

/// A mark and two hexadecimal digits for a byte, as in a URL. Line breaks are written so too.
template <char Mark>
struct hex_escapes {
    static constexpr byte_set starts = byte_set::of(Mark);
    static constexpr byte_set written = starts | ascii::line_break;
    static inline const std::string definition = std::string{'"', Mark, '"'} + " [0-9A-Fa-f] [0-9A-Fa-f]";

    static escape read(std::string_view text) {
        return detail::with_hex_digits<2>(
            text, 1, "this escape needs two hexadecimal digits",
            [](std::size_t length, std::uint32_t value) { return escape::of_byte(length, static_cast<char>(value)); });
    }
    static std::string spell(char byte) { return detail::hex_escape({Mark}, byte); }
};

}  // namespace quern
