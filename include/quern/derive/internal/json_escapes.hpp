#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <quern/core/printable.hpp>
#include <quern/core/utf8.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/simd/copy.hpp>

// The inside of a JSON string.
namespace quern::detail::json_escapes {

inline constexpr byte_set notable = ascii::control | byte_set("\"\\") | byte_set::range(127, 255);

inline void append_unit(text_buffer& out, char32_t unit) {
    std::string escape = "\\u";
    append_hex(escape, static_cast<char>(unit >> 8U));
    append_hex(escape, static_cast<char>(unit));
    out.append(escape);
}

// Appends the character that `text` starts with, and returns its length.
inline std::size_t append_notable(text_buffer& out, std::string_view text) {
    constexpr std::string_view short_escapes = "\"\\\n\r\t";
    const std::size_t length = utf8::sequence_length(text.data(), text.data() + text.size());
    const std::string_view character = text.substr(0, length);
    if (length == 0) {
        append_unit(out, 0xDC00U + static_cast<unsigned char>(text.front()));
        return 1;
    }
    if (const std::size_t index = short_escapes.find(text.front()); index != std::string_view::npos) {
        out.append('\\');
        out.append(std::string_view("\"\\nrt")[index]);
    } else if (steers_terminal(character)) {
        append_unit(out, utf8::code_point(character));
    } else {
        out.append(character);
    }
    return length;
}

// `text` starts with a notable byte.
QUERN_NOINLINE inline void append_rest(text_buffer& out, std::string_view text) {
    while (!text.empty()) {
        text.remove_prefix(append_notable(out, text));
        char* const first = out.reserve(text.size());
        const std::size_t plain = simd::copy_until<notable>(text, first);
        out.commit(first + plain);
        text.remove_prefix(plain);
    }
}

}  // namespace quern::detail::json_escapes
