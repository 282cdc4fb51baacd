#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include <quern/core/byte_set.hpp>
#include <quern/core/compiler.hpp>

// Tests and searches for a set of bytes that is known at compile time. The searches are a few instructions that sit
// inside a grammar's own code, so they use the 16-byte vectors that every processor of a family has.
namespace quern::simd {
namespace detail {

// Ranges are taken round a circle on which 0 follows 255, so the highest may be below the lowest.
struct byte_range {
    unsigned char lowest, highest;

    [[nodiscard]] constexpr unsigned char span() const { return static_cast<unsigned char>(highest - lowest); }
    // One byte, or a range that reaches an end of the signed bytes, takes a single compare.
    [[nodiscard]] constexpr std::size_t cost() const {
        return lowest == highest || lowest == 128 || highest == 127 ? 2 : 3;
    }
};

struct byte_ranges {
    std::array<byte_range, 128> ranges{};
    std::size_t count = 0;
    // In instructions for each vector.
    std::size_t cost = 0;
};

constexpr byte_ranges find_ranges(byte_set set) {
    byte_ranges found;
    for (unsigned byte = 0; byte < 256; ++byte) {
        if (!set.contains(static_cast<char>(byte)) || set.contains(static_cast<char>(byte - 1))) continue;
        unsigned last = byte;
        while (set.contains(static_cast<char>(last + 1))) ++last;
        found.ranges[found.count] = {static_cast<unsigned char>(byte), static_cast<unsigned char>(last)};
        found.cost += found.ranges[found.count++].cost();
    }
    return found;
}

template <byte_set Set>
inline constexpr byte_ranges ranges_of = find_ranges(Set);

struct byte_table {
    constexpr explicit byte_table(byte_set set) {
        for (unsigned byte = 0; byte < 256; ++byte) has[byte] = ((set.bits[byte / 64] >> (byte % 64)) & 1U) != 0;
    }
    bool has[256]{};
};

template <byte_set Set>
inline constexpr byte_table table_of{Set};

using bytes16 = unsigned char __attribute__((vector_size(16)));
using flags16 = signed char __attribute__((vector_size(16)));

template <byte_range Range>
QUERN_INLINE flags16 in_range(bytes16 bytes) {
    if constexpr (Range.span() == 0) {
        return reinterpret_cast<flags16>(bytes == Range.lowest);
    } else if constexpr (Range.lowest == 128) {
        return reinterpret_cast<flags16>(reinterpret_cast<flags16>(bytes) <
                                         static_cast<signed char>(Range.highest + 1));
    } else {
        // Moved to the top of the signed bytes, a range takes one compare.
        const auto moved = reinterpret_cast<flags16>(bytes + static_cast<unsigned char>(127 - Range.highest));
        return reinterpret_cast<flags16>(moved > static_cast<signed char>(126 - Range.span()));
    }
}

template <byte_set Set, std::size_t... Index>
QUERN_INLINE flags16 in_set(bytes16 bytes, std::index_sequence<Index...> /*ranges*/) {
    return (in_range<ranges_of<Set>.ranges[Index]>(bytes) | ...);
}

// Sets `index` to that of the first flag that is set, or else that is clear. False if there is none.
template <bool IsInverted>
QUERN_INLINE bool find_flag(flags16 flags, std::size_t& index) {
#ifdef __SSE2__
    using chars16 = char __attribute__((vector_size(16)));
    const unsigned mask = static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<chars16>(flags))) ^
                          (IsInverted ? 0xFFFFU : 0);
    if (mask == 0) return false;
    index = static_cast<unsigned>(__builtin_ctz(mask));
    return true;
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(IsInverted ? ~flags : flags);
    const auto clear_bytes = [](std::uint64_t half) {
        return static_cast<unsigned>(std::endian::native == std::endian::little ? std::countr_zero(half)
                                                                                : std::countl_zero(half)) /
               8;
    };
    index = halves[0] != 0 ? clear_bytes(halves[0]) : 8 + clear_bytes(halves[1]);
    return index != 16;
#endif
}

QUERN_INLINE bytes16 load_16(const char* at) {
    bytes16 bytes;
    std::memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

// A set of many ranges is quicker to find with the gaps between them filled, if those hold only bytes that are rare.
constexpr byte_set with_rare_gaps(byte_set set) {
    constexpr byte_set common = ascii::word | byte_set(" ./-") | ~ascii::all;
    byte_set rough = set;
    const byte_ranges gaps = find_ranges(~set);
    for (std::size_t i = 0; i < gaps.count; ++i) {
        const byte_set gap = byte_set::range(gaps.ranges[i].lowest, gaps.ranges[i].highest);
        if (!gap.overlaps(common)) rough = rough | gap;
    }
    return find_ranges(rough).cost + 7 <= find_ranges(set).cost ? rough : set;
}

template <byte_set Set>
struct search {
    // The other bytes may take fewer compares.
    static constexpr bool is_inverted = ranges_of<~Set>.cost + 1 < ranges_of<Set>.cost;
    static constexpr byte_set tested = is_inverted ? ~Set : Set;
    static constexpr bool is_worth_vectors = ranges_of<tested>.cost != 0 && ranges_of<tested>.cost <= 28;

    QUERN_INLINE static bool finds_in(bytes16 bytes, std::size_t& index) {
        return find_flag<is_inverted>(in_set<tested>(bytes, std::make_index_sequence<ranges_of<tested>.count>{}),
                                      index);
    }

    QUERN_NOINLINE QUERN_PURE static const char* find(const char* at, const char* end) {
        if constexpr (is_worth_vectors) {
            for (std::size_t index = 0; end - at >= 16; at += 16) {
                if (finds_in(load_16(at), index)) return at + index;
            }
        }
        while (at != end && !table_of<Set>.has[static_cast<unsigned char>(*at)]) ++at;
        return at;
    }
};

}  // namespace detail

template <byte_set Set>
inline constexpr bool is_one_range = detail::ranges_of<Set>.count == 1;

template <byte_set Set>
[[nodiscard]] QUERN_INLINE bool is_in(char byte) {
    constexpr const detail::byte_ranges& set = detail::ranges_of<Set>;
    if constexpr (set.count == 0) {
        return Set.bits[0] != 0;
    } else if constexpr (set.count == 1) {
        constexpr detail::byte_range range = set.ranges[0];
        constexpr unsigned char span = range.span();
        return static_cast<unsigned char>(static_cast<unsigned char>(byte) - range.lowest) <= span;
    } else {
        return detail::table_of<Set>.has[static_cast<unsigned char>(byte)];
    }
}

/// Passes the byte at `at` and its repeats, or some of them. That takes fewer instructions than a search for a set.
[[nodiscard]] QUERN_INLINE const char* pass_repeats(const char* at, const char* end) {
    for (std::size_t index = 0; QUERN_LIKELY(end - at > 16); at += 16) {
        const auto repeats = reinterpret_cast<detail::flags16>(detail::load_16(at) == detail::load_16(at + 1));
        if (QUERN_LIKELY(detail::find_flag<true>(repeats, index))) return not_null(at + 1 + index);
    }
    return not_null(at + 1);
}

/// The first byte in `Set`, or `end`. Reads nothing at or past `end`.
template <byte_set Set>
[[nodiscard]] QUERN_INLINE const char* find_first(const char* at, const char* end) {
    constexpr byte_set rough = detail::with_rare_gaps(Set);
    using search = detail::search<rough>;
    if constexpr (search::is_worth_vectors) {
        for (std::size_t index = 0; QUERN_LIKELY(end - at >= 16); at += 16) {
            if (QUERN_LIKELY(search::finds_in(detail::load_16(at), index))) {
                at += index;
                if (QUERN_LIKELY(std::is_same_v<search, detail::search<Set>> || is_in<Set>(*at))) return not_null(at);
                break;
            }
        }
    }
    return not_null(detail::search<Set>::find(at, end));
}

/// As `find_first`, for the end of a name. Names recur, so with a branch for each byte the processor foresees their
/// ends, and need not wait for a vector.
template <byte_set Set, int UsualLength>
[[nodiscard]] QUERN_INLINE const char* find_end_of_name(const char* at, const char* end) {
    if (end - at >= UsualLength) {
#pragma GCC unroll 16
        for (int i = 0; i < UsualLength; ++i) {
            if (is_in<Set>(at[i])) return not_null(at + i);
        }
        at += UsualLength;
    }
    return not_null(detail::search<Set>::find(at, end));
}

/// The first byte that is not in `Set`. A set of letters that takes many compares is that of an identifier.
template <byte_set Set>
[[nodiscard]] QUERN_INLINE const char* pass_word(const char* at, const char* end) {
    if constexpr (detail::ranges_of<Set>.cost > 8 && ascii::word.includes(Set)) {
        return find_end_of_name<~Set, 12>(at, end);
    } else {
        return find_first<~Set>(at, end);
    }
}

}  // namespace quern::simd
