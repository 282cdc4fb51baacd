#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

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

/// Those of Python 3, except `\N{name}`. With `JoinsLines`, a raw line break stands for nothing.
template <bool JoinsLines = false>
struct python_escapes {
    static constexpr byte_set starts = byte_set("\\") | (JoinsLines ? ascii::line_break : byte_set{});
    static constexpr byte_set written = byte_set("\\\"\x7F") | ascii::control;
    static constexpr std::string_view definition = R"("\" [^N] /* as in Python 3 */)";

    static escape read(std::string_view text) {
        constexpr std::string_view digits_wanted = "this escape lacks hexadecimal digits";
        if (text[0] != '\\') return {.length = 1};
        if (text.size() == 1) return escape::cut();
        if (const std::size_t index = letters.find(text[1]); index != std::string_view::npos)
            return escape::of_byte(2, meanings[index]);
        switch (text[1]) {
            case '\r':
                return text.size() == 2 ? escape::cut() : escape{.length = text[2] == '\n' ? 3U : 2U};
            case '\n':
                return {.length = 2};
            case 'x':
                return detail::with_hex_digits<2>(text, 2, digits_wanted, escape::of_character);
            case 'u':
                return detail::read_unicode_escape(text);
            case 'U':
                return detail::with_hex_digits<8>(text, 2, digits_wanted, escape::of_character);
            case 'N':
                return {.problem = "an escape by a character's name is not read"};
            default:
                std::uint32_t octal = 0;
                const char* const stop =
                    std::from_chars(&text[1], text.data() + std::min<std::size_t>(text.size(), 4), octal, 8).ptr;
                // Before anything else, a backslash is itself.
                return stop == &text[1] ? escape::of_byte(1, '\\')
                                        : escape::of_character(static_cast<std::size_t>(stop - text.data()), octal);
        }
    }

    static std::string spell(char byte) {
        const std::size_t index = meanings.find(byte);
        return index == std::string_view::npos ? detail::hex_escape("\\x", byte) : std::string{'\\', letters[index]};
    }

private:
    static constexpr std::string_view letters = "\\'\"abfnrtv";
    static constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
};

/// XML's five entities and its numeric references. In an element's content, also CDATA sections and comments.
template <bool IsContent>
struct xml_escapes {
    static constexpr byte_set starts = byte_set(IsContent ? "&<" : "&");
    // Any other XML parser would change a raw CR, and in an attribute a tab or a line feed too.
    static constexpr byte_set written = (byte_set("&<>") | ascii::control) - byte_set(IsContent ? "\t\n" : "");
    static constexpr std::string_view definition =
        IsContent
            ? R"("&" ("lt" | "gt" | "amp" | "quot" | "apos" | "#" [0-9]+ | "#x" [0-9A-Fa-f]+) ";" /* or CDATA, or a comment */)"
            : R"("&" ("lt" | "gt" | "amp" | "quot" | "apos" | "#" [0-9]+ | "#x" [0-9A-Fa-f]+) ";")";

    QUERN_INLINE static escape read(std::string_view text) {
        if (text[0] == '&') return read_reference(text);
        return text.size() > 1 && text[1] != '!' ? escape{} : read_section(text);
    }

    static std::string spell(char byte) {
        const auto named = std::ranges::find(entities, byte, &entity::second);
        return named != entities.end() ? std::string(named->first)
                                       : "&#" + std::to_string(static_cast<unsigned char>(byte)) + ';';
    }

private:
    using entity = std::pair<std::string_view, char>;
    static constexpr std::array<entity, 5> entities = {
        {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&apos;", '\''}}};

    static escape read_reference(std::string_view text) {
        for (const auto& [name, byte] : entities) {
            if (text.starts_with(name)) return escape::of_byte(name.size(), byte);
            if (name.starts_with(text)) return escape::cut();
        }
        if (text[1] != '#') return {.problem = "this is none of XML's five entities; a lone & is written &amp;"};
        const bool is_hex = text.substr(2).starts_with('x');
        const char* const end = text.data() + text.size();
        std::uint32_t code_point = 0;
        const auto [stop, error] = std::from_chars(text.data() + (is_hex ? 3 : 2), end, code_point, is_hex ? 16 : 10);
        if (stop == end) return escape::cut();
        if (error != std::errc{} || *stop != ';') return {.problem = "this is no numeric reference"};
        return escape::of_character(static_cast<std::size_t>(stop + 1 - text.data()), code_point);
    }

    static escape read_section(std::string_view text) {
        const bool is_comment = text.starts_with("<!-");
        const std::string_view opener = is_comment ? "<!--" : "<![CDATA[";
        if (!text.starts_with(opener)) return opener.starts_with(text) ? escape::cut() : escape{};
        const std::size_t close = text.find(is_comment ? "-->" : "]]>", opener.size());
        if (close == std::string_view::npos) return escape::cut();
        return {close + 3, is_comment ? "" : text.substr(opener.size(), close - opener.size())};
    }
};

}  // namespace quern
