#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <quern/core/byte_set.hpp>

// What goes into a tokenizing kernel and what comes out. Neither depends on the grammar or the instruction set.
namespace quern::simd {

using nibble_table = std::array<std::uint8_t, 16>;

// How text falls into tokens: a blank is in none, a mark is one by itself, and other bytes join their neighbours.
// Entry `n` of each table has bit `h` set if the ASCII byte `h * 16 + n` is in the class.
struct token_classes {
    nibble_table blanks{};
    nibble_table marks{};

    constexpr token_classes(byte_set blank_bytes, byte_set mark_bytes) {
        for (unsigned byte = 0; byte < 128; ++byte) {
            const auto bit = static_cast<std::uint8_t>(1U << (byte / 16));
            if (blank_bytes.contains(static_cast<char>(byte))) blanks[byte % 16] |= bit;
            if (mark_bytes.contains(static_cast<char>(byte))) marks[byte % 16] |= bit;
        }
    }
};

// The kind of any other token of one byte is that byte, if it is at least `first_byte`.
namespace token_kind {
inline constexpr std::uint8_t other = 0;
// Digits after an optional minus, whose value a double holds exactly.
inline constexpr std::uint8_t integer = 1;
// Set beside `integer` for any other finite number.
inline constexpr std::uint8_t inexact = 2;
inline constexpr std::uint8_t real = integer | inexact;
inline constexpr std::uint8_t first_byte = 4;
}  // namespace token_kind

struct token_table {
    static constexpr std::size_t block = 64;
    static constexpr std::size_t usual_bytes = 3072;
    // How far past its text a kernel may read.
    static constexpr std::size_t overread = 136;
    static constexpr std::size_t most_bytes = usual_bytes + 3 * block;
    // The longest run of tokens that is compared at once. It also covers what whole vectors write past the last token.
    static constexpr std::size_t longest_run = 64;
    static constexpr std::size_t capacity = most_bytes + longest_run;

    std::size_t count;
    alignas(block) std::uint16_t starts[capacity];
    alignas(block) std::uint16_t ends[capacity];
    alignas(block) std::uint8_t kinds[capacity];
    alignas(block) double values[capacity];
};

// Fills the table from `size` bytes of text. A token that touches their end counts only if `is_whole`.
using token_kernel = void (*)(const char* text, std::size_t size, bool is_whole, const token_classes& classes,
                              token_table& table);

struct kernel_use {
    // An eager kernel runs before the text has shown that it will pay, so that tests reach it with short inputs.
    constexpr kernel_use(token_kernel kernel, bool is_eager = true) : kernel(kernel), is_eager(is_eager) {}
    constexpr kernel_use(std::nullptr_t /*none*/) : kernel(nullptr), is_eager(false) {}

    token_kernel kernel;
    bool is_eager;
};

// In kernels.hpp, which is slow to compile, and so comes only with the terminals that use a kernel.
template <class Grammar>
token_kernel active_kernel();

// For each byte, the indices of its set bits, a byte each from the lowest up.
inline constexpr auto set_bit_indices = [] {
    std::array<std::uint64_t, 256> indices{};
    for (unsigned byte = 1; byte < 256; ++byte) {
        indices[byte] = indices[byte & (byte - 1)] << 8U | static_cast<unsigned>(std::countr_zero(byte));
    }
    return indices;
}();

}  // namespace quern::simd
