#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>

namespace quern {

/// The room that each of these needs at `first`. They return the end of what they wrote.
inline constexpr std::size_t longest_number_text = 32;

template <std::integral T>
char* write_integer(char* first, T number) {
    return std::to_chars(first, first + longest_number_text, number).ptr;
}

/// The shortest digits that read back as the same finite double, always with a point or an exponent.
inline char* write_real(char* first, double number) {
    char* const last = std::to_chars(first, first + longest_number_text, number).ptr;
    const bool looks_whole = std::none_of(first, last, [](char byte) { return byte == '.' || byte == 'e'; });
    return looks_whole ? std::copy_n(".0", 2, last) : last;
}

}  // namespace quern
