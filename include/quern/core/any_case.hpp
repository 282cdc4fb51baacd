#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <quern/core/byte_set.hpp>

namespace quern::ascii {

[[nodiscard]] inline std::string lower_case(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), to_lower);
    return lowered;
}

/// Compares and hashes names in any letter case: `std::unordered_set<std::string_view, any_case, any_case>`.
struct any_case {
    using is_transparent = void;

    [[nodiscard]] constexpr bool operator()(std::string_view a, std::string_view b) const {
        return a == b || std::ranges::equal(a, b, {}, to_lower, to_lower);
    }
    [[nodiscard]] constexpr std::size_t operator()(std::string_view name) const {
        std::uint64_t hash = 0xCBF29CE484222325;
        for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(to_lower(byte))) * 0x100000001B3;
        return static_cast<std::size_t>(hash);
    }
};

inline constexpr any_case same_in_any_case;

}  // namespace quern::ascii
