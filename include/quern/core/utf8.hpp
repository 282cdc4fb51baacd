#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include <quern/core/byte_order.hpp>
#include <quern/core/compiler.hpp>

namespace quern::utf8 {

/// The length of the character at `at`, or 0 if it is not UTF-8: cut short, overlong, a surrogate or past U+10FFFF.
[[nodiscard]] QUERN_INLINE std::size_t sequence_length(const char* at, const char* end) {
    const auto byte = [at](int index) QUERN_INLINE_LAMBDA { return static_cast<unsigned char>(at[index]); };
    const auto continues = [&](int index) QUERN_INLINE_LAMBDA { return (byte(index) & 0xC0U) == 0x80; };
    const unsigned lead = byte(0);
    if (lead < 0x80) return 1;
    if (lead < 0xE0) return lead >= 0xC2 && end - at >= 2 && continues(1) ? 2 : 0;
    if (end - at < 3 || !continues(1) || !continues(2)) return 0;
    const unsigned both = lead << 8U | byte(1);
    if (lead < 0xF0) return both >= 0xE0A0 && (both < 0xEDA0 || both > 0xEDBF) ? 3 : 0;
    return end - at >= 4 && continues(3) && both >= 0xF090 && both <= 0xF48F ? 4 : 0;
}

/// Whether eight bytes start with two characters from U+1000 to U+CFFF, as most East Asian text does.
[[nodiscard]] QUERN_INLINE bool starts_with_two_of_three_bytes(const char* at) {
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word = detail::reordered<std::endian::little>(word);
    // The low half of each lead is from 1 to 12.
    const std::uint64_t leads = word & 0x0F00000F;
    return (word & 0xC0C0F0C0C0F0) == 0x8080E08080E0 &&
           ((leads + 0x0F00000F) & ~(leads + 0x03000003) & 0x10000010) == 0x10000010;
}

/// Of one valid character.
[[nodiscard]] constexpr char32_t code_point(std::string_view character) {
    const auto following = static_cast<unsigned>(character.size() - 1);
    char32_t bits = static_cast<unsigned char>(character.front()) & (following == 0 ? 0x7FU : 0x3FU >> following);
    for (const char byte : character.substr(1)) bits = bits << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    return bits;
}

inline void append(std::string& text, char32_t code_point) {
    const unsigned following = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    const unsigned lead_bits = following == 0 ? 0 : 0xFF80U >> following;
    text += static_cast<char>(lead_bits | code_point >> (6 * following));
    for (unsigned i = following; i-- > 0;) text += static_cast<char>(0x80U | ((code_point >> (6 * i)) & 0x3FU));
}

}  // namespace quern::utf8
