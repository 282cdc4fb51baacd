#pragma once

#include <cstddef>
#include <cstdint>

#include <quern/core/escaped_text.hpp>

namespace quern::tree {

enum class kind : std::uint8_t { none, boolean, integer, real, string, list, map };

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

    [[nodiscard]] constexpr bool is_container() const { return kind >= kind::list; }
    [[nodiscard]] constexpr const cell* next() const {
        return this + 1 + (is_container() ? cells_inside : has_escapes ? 1 : 0);
    }
};

static_assert(sizeof(cell) == 16);

}  // namespace quern::tree
