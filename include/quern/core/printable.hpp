#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <quern/core/utf8.hpp>

namespace quern {
namespace detail {

inline void append_hex(std::string& text, char byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    text += digits[static_cast<unsigned char>(byte) / 16U];
    text += digits[static_cast<unsigned char>(byte) % 16U];
}

// "1 byte", "2 bytes"
inline std::string counted(std::uint64_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

// A name from the input, for a message.
inline std::string quoted_briefly(std::string_view text) {
    constexpr std::size_t longest = 64;
    return "'" + std::string(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

// C0 and C1 controls, and the marks that reorder text on the screen.
inline bool steers_terminal(std::string_view character) {
    const char32_t code = utf8::code_point(character);
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

}  // namespace detail

/// Text that is safe to show on a terminal: control characters and bytes that are not UTF-8 become `\xNN`.
[[nodiscard]] QUERN_COLD inline std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = utf8::sequence_length(text.data(), text.data() + text.size());
        if (length != 0 && !detail::steers_terminal(text.substr(0, length))) {
            shown += text.substr(0, length);
            text.remove_prefix(length);
        } else {
            detail::append_hex(shown += "\\x", text.front());
            text.remove_prefix(1);
        }
    }
    return shown;
}

}  // namespace quern
