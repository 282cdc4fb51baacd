#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <quern/core/byte_order.hpp>
#include <quern/core/compiler.hpp>

namespace quern {

/// The room that each of these needs at `first`. They return the end of what they wrote.
inline constexpr std::size_t longest_number_text = 32;

namespace detail {

// Digits lie one in each byte, with the first in the lowest.
inline constexpr auto three_digits = [] {
    std::array<std::uint32_t, 1000> all{};
    for (std::uint32_t number = 0; number < 1000; ++number)
        all[number] = number / 100 | (number / 10 % 10) << 8U | (number % 10) << 16U;
    return all;
}();

// Of a number below 10^8.
QUERN_INLINE std::uint64_t eight_digits(std::uint32_t number) {
    const std::uint32_t thousands = number / 1000;
    const std::uint32_t millions = number / 1'000'000;
    return three_digits[millions] >> 8U | std::uint64_t{three_digits[thousands - 1000 * millions]} << 16U |
           std::uint64_t{three_digits[number - 1000 * thousands]} << 40U;
}

QUERN_INLINE void store_digits(char* first, std::uint64_t digits) {
    digits = reordered<std::endian::little>(digits | 0x3030303030303030);
    std::memcpy(first, &digits, sizeof digits);
}

inline constexpr std::uint32_t past_eight_digits = 100'000'000;

// With no branch on the sign or the length.
QUERN_INLINE char* write_small(char* first, std::uint32_t magnitude, bool is_negative) {
    *first = '-';
    first += is_negative ? 1 : 0;
    const std::uint64_t digits = eight_digits(magnitude);
    const unsigned unused_bits = static_cast<unsigned>(std::countr_zero(digits | std::uint64_t{1} << 56U)) & 56U;
    store_digits(first, digits >> unused_bits);
    return first + 8 - unused_bits / 8;
}

// Most reals in most files have a few places, and need no search for their shortest digits: if 15 digits or fewer read
// back as a double, no others do. Null for any other number.
QUERN_INLINE char* write_short_real(char* first, double number, bool keeps_point) {
    // -ffast-math must not make the division a multiplication. Comparing bits is for its sake too.
    static const volatile double million = 1e6;
    const auto bits = std::bit_cast<std::uint64_t>(number);
    const std::uint64_t magnitude_bits = bits << 1U >> 1U;
    if (magnitude_bits >= std::bit_cast<std::uint64_t>(double{past_eight_digits})) return nullptr;
    const auto magnitude = std::bit_cast<double>(magnitude_bits);
    const auto whole = static_cast<std::int32_t>(magnitude);
    first = write_small(first, static_cast<std::uint32_t>(whole), bits >> 63U != 0);
    if (std::bit_cast<std::uint64_t>(static_cast<double>(whole)) == magnitude_bits) {
        return keeps_point ? std::copy_n(".0", 2, first) : first;
    }
    const auto millionths = static_cast<std::int64_t>(magnitude * 1e6 + 0.5);  // NOLINT(*-incorrect-roundings)
    if (std::bit_cast<std::uint64_t>(static_cast<double>(millionths) / million) != magnitude_bits) return nullptr;
    const std::uint64_t places = eight_digits(static_cast<std::uint32_t>(millionths - whole * 1'000'000LL)) >> 16U;
    *first = '.';
    store_digits(first + 1, places);
    return first + 9 - std::countl_zero(places) / 8;
}

// The room for any real with no exponent.
inline constexpr std::size_t longest_number = 350;

// The fewest digits that read back as the same finite value.
template <bool MayUseExponent, bool KeepsPoint, std::floating_point T>
QUERN_INLINE char* write_decimal(char* first, T value) {
    // A float's digits may be fewer than those of the same double, unless it is small and whole.
    if (std::same_as<T, double> ||
        (value > -1e6F && value < 1e6F && value == static_cast<T>(static_cast<int>(value)))) {
        if (char* const last = write_short_real(first, value, KeepsPoint)) return last;
    }
    char* const last = (MayUseExponent ? std::to_chars(first, first + longest_number_text, value)
                                       : std::to_chars(first, first + longest_number, value, std::chars_format::fixed))
                           .ptr;
    const auto shows_real = [](char byte) { return byte == '.' || byte == 'e'; };
    return KeepsPoint && std::none_of(first, last, shows_real) ? std::copy_n(".0", 2, last) : last;
}

}  // namespace detail

template <std::integral T>
QUERN_INLINE char* write_integer(char* first, T number) {
    const bool is_negative = number < T{};
    const auto magnitude = is_negative ? 0 - static_cast<std::uint64_t>(number) : static_cast<std::uint64_t>(number);
    if (magnitude < detail::past_eight_digits)
        return detail::write_small(first, static_cast<std::uint32_t>(magnitude), is_negative);
    return std::to_chars(first, first + longest_number_text, number).ptr;
}

/// The fewest digits that read back as the same finite double, always with a point or an exponent.
inline char* write_real(char* first, double number) {
    return detail::write_decimal<true, true>(first, number);
}

}  // namespace quern
