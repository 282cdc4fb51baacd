#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace quern {

/// A set of bytes that can be a template argument. Bytes are unsigned, so a range may cross 127.
///
///     constexpr byte_set name_bytes = byte_set::range('a', 'z') | byte_set("_.");
struct byte_set {
    // Spelled out: GCC also exports a symbol by an older scheme, in which words left to the default are missing. Two
    // sets would share that, and one file's parser would call another's.
    std::uint64_t bits[4]{0, 0, 0, 0};

    constexpr byte_set() = default;
    constexpr explicit byte_set(std::string_view members) {
        for (const char byte : members) insert(static_cast<unsigned char>(byte));
    }

    /// So a literal can stand for its bytes: `one_of<"+-">`.
    template <std::size_t Size>
    constexpr byte_set(const char (&members)[Size]) : byte_set(std::string_view(members)) {}

    [[nodiscard]] static constexpr byte_set of(char byte) { return byte_set(std::string_view(&byte, 1)); }
    [[nodiscard]] static constexpr byte_set range(unsigned char lowest, unsigned char highest) {
        byte_set set;
        for (unsigned byte = lowest; byte <= highest; ++byte) set.insert(byte);
        return set;
    }

    [[nodiscard]] constexpr bool contains(char byte) const {
        const auto index = static_cast<unsigned char>(byte);
        return ((bits[index / 64] >> (index % 64)) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool includes(byte_set other) const { return (other - *this).empty(); }
    [[nodiscard]] constexpr bool overlaps(byte_set other) const { return !(*this & other).empty(); }
    [[nodiscard]] constexpr bool empty() const { return size() == 0; }
    [[nodiscard]] constexpr int size() const {
        return std::popcount(bits[0]) + std::popcount(bits[1]) + std::popcount(bits[2]) + std::popcount(bits[3]);
    }

    friend constexpr byte_set operator~(byte_set set) {
        for (auto& word : set.bits) word = ~word;
        return set;
    }
    friend constexpr byte_set operator|(byte_set left, byte_set right) {
        for (int i = 0; i < 4; ++i) left.bits[i] |= right.bits[i];
        return left;
    }
    friend constexpr byte_set operator&(byte_set left, byte_set right) { return ~(~left | ~right); }
    friend constexpr byte_set operator-(byte_set left, byte_set right) { return left & ~right; }
    friend constexpr bool operator==(const byte_set&, const byte_set&) = default;

private:
    constexpr void insert(unsigned byte) { bits[byte / 64] |= std::uint64_t{1} << (byte % 64); }
};

/// The usual classes. None of them depends on the locale.
namespace ascii {

inline constexpr byte_set digit = byte_set::range('0', '9');
inline constexpr byte_set hex_digit = digit | byte_set("abcdefABCDEF");
inline constexpr byte_set lower = byte_set::range('a', 'z');
inline constexpr byte_set upper = byte_set::range('A', 'Z');
inline constexpr byte_set letter = lower | upper;
inline constexpr byte_set word = letter | digit | byte_set("_");
inline constexpr byte_set blank = byte_set(" \t");
inline constexpr byte_set line_break = byte_set("\r\n");
inline constexpr byte_set space = blank | line_break;
inline constexpr byte_set control = byte_set::range(0, 31);
inline constexpr byte_set all = byte_set::range(0, 127);

[[nodiscard]] constexpr char to_lower(char byte) {
    return upper.contains(byte) ? static_cast<char>(byte + 32) : byte;
}
[[nodiscard]] constexpr char to_upper(char byte) {
    return lower.contains(byte) ? static_cast<char>(byte - 32) : byte;
}

}  // namespace ascii
}  // namespace quern
