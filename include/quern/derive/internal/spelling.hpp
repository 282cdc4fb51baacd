#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <variant>

#include <quern/derive/text_buffer.hpp>
#include <quern/text/bytes.hpp>
#include <quern/text/comment.hpp>
#include <quern/text/internal/boundary.hpp>
#include <quern/text/literal.hpp>
#include <quern/text/quoted.hpp>
#include <quern/text/real.hpp>

// How each terminal is written. `spell` appends a token, or returns false if none has that value.
namespace quern::detail {

template <class Scanner>
    requires requires(text_buffer& out, const typename Scanner::value_type& value) { Scanner::write(out, value); }
bool spell(Scanner /*scanner*/, text_buffer& out, const typename Scanner::value_type& value) {
    return Scanner::write(out, value);
}

template <fixed_string Text, bool AnyCase, byte_set NotBefore>
QUERN_INLINE bool spell(text_scanner<Text, AnyCase, NotBefore> /*scanner*/, auto& out, no_value /*value*/) {
    out.append(Text.view());
    return true;
}

inline bool spell(line_end_scanner /*scanner*/, text_buffer& out, no_value /*value*/) {
    out.append('\n');
    return true;
}

template <fixed_string Opener, fixed_string Closer>
bool spell(comment_scanner<Opener, Closer> /*scanner*/, text_buffer& out, no_value /*value*/) {
    out.append(Opener.view());
    out.append(Closer.view());
    return true;
}

template <byte_set Set, fixed_string Name>
bool spell(byte_scanner<Set, Name> /*scanner*/, text_buffer& out, char value) {
    out.append(value);
    return Set.contains(value);
}

template <byte_set First, byte_set Rest, fixed_string Name>
QUERN_INLINE bool spell(run_scanner<First, Rest, Name> /*scanner*/, text_buffer& out, std::string_view value) {
    if (value.empty() || !simd::is_in<First>(value.front())) return false;
    out.append(value);
    return simd::find_first<~Rest>(value.data() + 1, value.data() + value.size()) == value.data() + value.size();
}

template <std::integral T>
QUERN_INLINE void spell_integer(auto& out, T value, int base = 10) {
    constexpr std::size_t longest = 20;
    char* const first = out.reserve(longest);
    out.commit(std::to_chars(first, first + longest, value, base).ptr);
}

template <class T, number_syntax Syntax>
QUERN_INLINE bool spell(integer_scanner<T, Syntax> /*scanner*/, auto& out, T value) {
    spell_integer(out, value);
    return true;
}

template <class T>
bool spell(hex_scanner<T> /*scanner*/, text_buffer& out, T value) {
    spell_integer(out, value, 16);
    return value >= T{};
}

inline constexpr std::size_t longest_number = 350;

// The shortest digits that read back as the same value.
template <simd::real_type T>
QUERN_INLINE bool spell_real(auto& out, T value, bool may_use_exponent) {
    if (!simd::is_finite(value)) return false;
    char* const first = out.reserve(longest_number);
    char* const last = first + longest_number;
    out.commit((may_use_exponent ? std::to_chars(first, last, value)
                                 : std::to_chars(first, last, value, std::chars_format::fixed))
                   .ptr);
    return true;
}

// For 0 to 99, its two digits, the first in the low byte.
inline constexpr auto digit_pairs = [] {
    std::array<std::uint16_t, 100> pairs{};
    for (unsigned number = 0; number < pairs.size(); ++number)
        pairs[number] = static_cast<std::uint16_t>(number / 10 | (number % 10) << 8U);
    return pairs;
}();

// From 0 to 9999, with no branch on the length.
QUERN_INLINE void spell_small_integer(auto& out, std::uint32_t magnitude, bool is_negative) {
    const std::uint32_t digits = digit_pairs[magnitude / 100] | std::uint32_t{digit_pairs[magnitude % 100]} << 16U;
    const unsigned unused_bits = static_cast<unsigned>(std::countr_zero(digits | 1U << 24U)) & 24U;
    std::uint32_t text = (digits | 0x30303030U) >> unused_bits;
    if constexpr (std::endian::native == std::endian::big) text = __builtin_bswap32(text);
    char* at = out.reserve(5);
    *at = '-';
    at += is_negative ? 1 : 0;
    std::memcpy(at, &text, sizeof text);
    out.commit(at + 4 - unused_bits / 8);
}

template <class T, number_syntax Syntax>
QUERN_INLINE bool spell(real_scanner<T, Syntax> /*scanner*/, auto& out, T value) {
    // Most numbers in most files are small and whole, and those need no search for the shortest digits.
    // Adding 2^52 leaves such a number in the low bits. Comparing bits keeps this right under -ffast-math.
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(value));
    const std::uint64_t magnitude = bits << 1U >> 1U;
    const std::uint64_t whole =
        std::bit_cast<std::uint64_t>(std::bit_cast<double>(magnitude) + 0x1p52) - std::bit_cast<std::uint64_t>(0x1p52);
    if (whole < 10000 && std::bit_cast<std::uint64_t>(static_cast<double>(static_cast<int>(whole))) == magnitude)
        [[likely]] {
        spell_small_integer(out, static_cast<std::uint32_t>(whole), bits >> 63U != 0);
        return true;
    }
    return spell_real(out, value, Syntax.writes_exponent);
}

template <number_syntax Syntax>
bool spell(numeric_scanner<Syntax> /*scanner*/, text_buffer& out, const numeric& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) return spell_integer(out, *integer), true;
    if (const auto* const large = std::get_if<std::uint64_t>(&value))
        return spell_integer(out, *large), Syntax.past_int64;
    const std::size_t start = out.view().size();
    if (!spell_real(out, *std::get_if<double>(&value), Syntax.writes_exponent)) return false;
    if (out.view().find_first_of(".e", start) == std::string_view::npos) out.append(".0");
    return true;
}

template <class Syntax, bool IsQuoted>
bool spell(string_scanner<Syntax, IsQuoted> /*scanner*/, text_buffer& out, const escaped_text& value) {
    using scanner = string_scanner<Syntax, IsQuoted>;
    constexpr byte_set escaped = scanner::ends | scanner::style::written | Syntax::forbidden;
    constexpr byte_set notable = escaped | scanner::notable;
    std::string scratch;
    const std::string_view text = value.view(scratch);
    const char* const end = text.data() + text.size();
    if (IsQuoted) out.append(Syntax::quote);
    for (const char* at = text.data(); at != end;) {
        const char* const stop = simd::find_first<notable>(at, end);
        out.append({at, stop});
        if (stop == end) break;
        const std::size_t length = escaped.contains(*stop) ? 1 : utf8::sequence_length(stop, end);
        const std::string spelling = escaped.contains(*stop) ? scanner::style::spell(*stop) : std::string(stop, length);
        if (spelling.empty()) return false;
        out.append(spelling);
        at = stop + length;
    }
    if (IsQuoted) out.append(Syntax::quote);
    return IsQuoted || !text.empty();
}

// The value that is written for a token whose own was dropped.
template <class Scanner, class Value = typename Scanner::value_type>
Value any_value() {
    static constexpr char byte = [] {
        unsigned char candidate = ' ';
        while (!Scanner::first.contains(static_cast<char>(candidate))) ++candidate;
        return static_cast<char>(candidate);
    }();
    if constexpr (std::same_as<Value, char>) {
        return byte;
    } else if constexpr (std::same_as<Value, std::string_view>) {
        return {&byte, 1};
    } else {
        return {};
    }
}

}  // namespace quern::detail
