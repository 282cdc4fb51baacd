#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <quern/core/escaped_text.hpp>

namespace quern::tree {

/// A call holds its name, its positional arguments, and a map of its keyword arguments.
enum class kind : std::uint8_t { none, boolean, integer, real, string, list, map, tuple, call };

[[nodiscard]] constexpr std::string_view to_string(kind which) {
    constexpr std::array<std::string_view, 9> names = {"none",   "a boolean", "an integer", "a real", "a string",
                                                       "a list", "a map",     "a tuple",    "a call"};
    return names[static_cast<std::size_t>(which)];
}

/// A tree is one array of these, each container followed by all that it holds. Use `tree::value` to read it.
struct cell {
    union {
        std::int64_t integer = 0;
        double real;
        const char* text;
        /// In the extra cell that follows a string with escapes.
        escaped_text::decoder decode;
        /// Of a container, at any depth.
        std::size_t cells_inside;
    };
    /// The bytes of a string, the items of a list, or the members of a map, each of which is a key and a value.
    std::uint32_t size = 0;
    tree::kind kind = kind::none;
    bool has_escapes = false;
    /// The integer is past the signed range.
    bool is_unsigned = false;
    std::uint8_t unused = 0;

    template <std::integral T>
    [[nodiscard]] static constexpr cell of(T number) {
        static_assert(!std::same_as<T, char>, "quern: a tree holds no single char; take its text with raw[]");
        const auto bits = static_cast<std::int64_t>(number);
        return {.integer = bits,
                .kind = std::same_as<T, bool> ? kind::boolean : kind::integer,
                .is_unsigned = std::unsigned_integral<T> && bits < 0};
    }
    [[nodiscard]] static constexpr cell of(std::string_view spelling, bool has_escapes = false) {
        return {.text = spelling.data(),
                .size = static_cast<std::uint32_t>(spelling.size()),
                .kind = kind::string,
                .has_escapes = has_escapes};
    }

    /// Of whichever member of the union is set.
    [[nodiscard]] std::uint64_t bits() const {
        std::uint64_t word = 0;
        std::memcpy(&word, this, sizeof word);
        return word;
    }
    [[nodiscard]] constexpr bool is_container() const { return kind >= kind::list; }
    [[nodiscard]] constexpr const cell* next() const {
        return this + 1 + (is_container() ? cells_inside : has_escapes ? 1 : 0);
    }
};

static_assert(sizeof(cell) == 16);

}  // namespace quern::tree
