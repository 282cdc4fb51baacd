#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <quern/text/escapes.hpp>

namespace quern {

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

}  // namespace quern
