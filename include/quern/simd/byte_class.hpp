#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include <quern/core/byte_set.hpp>
#include <quern/core/compiler.hpp>

// Tests and searches for a set of bytes that is known at compile time. The searches are a few instructions that sit
// inside a grammar's own code, so they use the 16-byte vectors that every processor of a family has.
namespace quern::simd {
namespace detail {

struct byte_range {
    unsigned char lowest, highest;
};

struct byte_ranges {
    std::array<byte_range, 128> ranges{};
    std::size_t count = 0;
};

template <byte_set Set>
inline constexpr byte_ranges ranges_of = [] {
    byte_ranges found;
    for (unsigned byte = 0; byte < 256; ++byte) {
        if (!Set.contains(static_cast<char>(byte))) continue;
        if (byte == 0 || !Set.contains(static_cast<char>(byte - 1))) {
            found.ranges[found.count++].lowest = static_cast<unsigned char>(byte);
        }
        found.ranges[found.count - 1].highest = static_cast<unsigned char>(byte);
    }
    return found;
}();

template <byte_set Set>
inline constexpr std::array<bool, 256> table_of = [] {
    std::array<bool, 256> table{};
    for (unsigned byte = 0; byte < 256; ++byte) table[byte] = Set.contains(static_cast<char>(byte));
    return table;
}();

using bytes16 = unsigned char __attribute__((vector_size(16)));
using flags16 = signed char __attribute__((vector_size(16)));

template <unsigned char Lowest, unsigned char Highest>
QUERN_INLINE flags16 in_range(bytes16 bytes) {
    if constexpr (Lowest == Highest) {
        return reinterpret_cast<flags16>(bytes == Lowest);
    } else {
        // Moved to the bottom of the signed bytes, a range takes one compare.
        const auto moved = reinterpret_cast<flags16>(bytes + static_cast<unsigned char>(128 - Lowest));
        return reinterpret_cast<flags16>(moved <= static_cast<signed char>(Highest - Lowest - 128));
    }
}

template <byte_set Set, std::size_t... Range>
QUERN_INLINE flags16 in_set(bytes16 bytes, std::index_sequence<Range...> /*ranges*/) {
    return (in_range<ranges_of<Set>.ranges[Range].lowest, ranges_of<Set>.ranges[Range].highest>(bytes) | ...);
}

// The index of the first flag that is set, or else that is clear, or 16.
template <bool IsInverted>
QUERN_INLINE unsigned first_flag(flags16 flags) {
#ifdef __SSE2__
    using chars16 = char __attribute__((vector_size(16)));
    const auto mask = static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<chars16>(flags))) ^
                      (IsInverted ? 0xFFFFU : 0);
    return mask == 0 ? 16 : static_cast<unsigned>(std::countr_zero(mask));
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(IsInverted ? ~flags : flags);
    const auto clear_bytes = [](std::uint64_t half) {
        return static_cast<unsigned>(std::endian::native == std::endian::little ? std::countr_zero(half)
                                                                                : std::countl_zero(half)) /
               8;
    };
    return halves[0] != 0 ? clear_bytes(halves[0]) : 8 + clear_bytes(halves[1]);
#endif
}

}  // namespace detail

template <byte_set Set>
[[nodiscard]] QUERN_INLINE bool is_in(char byte) {
    constexpr const detail::byte_ranges& set = detail::ranges_of<Set>;
    if constexpr (set.count == 0 || Set.size() == 256) {
        return set.count != 0;
    } else if constexpr (set.count == 1) {
        constexpr detail::byte_range range = set.ranges[0];
        return static_cast<unsigned char>(static_cast<unsigned char>(byte) - range.lowest) <=
               range.highest - range.lowest;
    } else {
        return detail::table_of<Set>[static_cast<unsigned char>(byte)];
    }
}

/// The first byte in `Set`, or `end`. Reads nothing at or past `end`.
template <byte_set Set>
[[nodiscard]] QUERN_INLINE const char* find_first(const char* at, const char* end) {
    // The other bytes may take fewer compares.
    constexpr bool is_inverted = detail::ranges_of<~Set>.count < detail::ranges_of<Set>.count;
    constexpr byte_set tested = is_inverted ? ~Set : Set;
    constexpr std::size_t ranges = detail::ranges_of<tested>.count;
    constexpr std::size_t most_ranges_worth_a_vector = 6;
    if constexpr (ranges != 0 && ranges <= most_ranges_worth_a_vector) {
        for (; end - at >= 16; at += 16) {
            detail::bytes16 bytes;
            std::memcpy(&bytes, at, sizeof bytes);
            const unsigned index =
                detail::first_flag<is_inverted>(detail::in_set<tested>(bytes, std::make_index_sequence<ranges>{}));
            if (index != 16) return at + index;
        }
    }
    while (at != end && !is_in<Set>(*at)) ++at;
    return at;
}

}  // namespace quern::simd
