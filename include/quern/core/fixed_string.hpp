#pragma once

#include <cstddef>
#include <string_view>

namespace quern {

/// A string literal as a template argument: the `"face"` of `rule<"face">`.
template <std::size_t Capacity>
struct fixed_string {
    char bytes[Capacity]{};

    constexpr fixed_string() = default;
    constexpr fixed_string(const char (&literal)[Capacity]) : fixed_string(std::string_view(literal, Capacity - 1)) {}
    constexpr explicit fixed_string(std::string_view text) {
        for (std::size_t i = 0; i < text.size(); ++i) bytes[i] = text[i];
    }

    [[nodiscard]] constexpr std::string_view view() const { return {bytes, Capacity - 1}; }
};

}  // namespace quern
