#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

#include <quern/binary/internal/op.hpp>
#include <quern/core/byte_order.hpp>

namespace quern {
namespace detail {

template <std::size_t Bytes>
using unsigned_of = mp::mp_at_c<mp::mp_list<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>,
                                static_cast<std::size_t>(std::bit_width(Bytes - 1))>;

// Mostly small, as in real files, so that a value can serve as a count.
template <class T>
T sample_number(auto& random) {
    if constexpr (std::floating_point<T>) {
        return static_cast<T>(static_cast<int>(random.below(20001)) - 10000) / 16;
    } else {
        return static_cast<T>(random.one_in(8) ? random.bits() : random.below(random.one_in(2) ? 4 : 100));
    }
}

template <class Op, class T>
struct number_op : scalar_op<Op, T> {
    static constexpr T sample(auto engine) { return sample_number<T>(engine.session.random); }
    // The most that it can say, as a count or a length.
    static constexpr std::uint64_t most(auto /*engine*/) { return std::numeric_limits<T>::max(); }
};

template <class T, std::endian Order>
struct fixed_number_op : number_op<fixed_number_op<T, Order>, T> {
    using bits = unsigned_of<sizeof(T)>;
    static constexpr extent size = extent::of(sizeof(T));

    QUERN_INLINE static const char* read(auto /*engine*/, const char* at, T& value) {
        bits stored = 0;
        std::memcpy(&stored, at, sizeof stored);
        value = std::bit_cast<T>(reordered<Order>(stored));
        return at + sizeof stored;
    }

    QUERN_INLINE static void store(char* at, T value) {
        const bits stored = reordered<Order>(std::bit_cast<bits>(value));
        std::memcpy(at, &stored, sizeof stored);
    }

    QUERN_INLINE static bool put(auto packer, T value) {
        char* const at = packer.out().reserve(sizeof value);
        store(at, value);
        packer.out().commit(at + sizeof value);
        return true;
    }

    static std::string wording() {
        return (std::floating_point<T> ? "f"
                : std::is_signed_v<T>  ? "i"
                                       : "u") +
               std::to_string(8 * sizeof(T)) +
               (sizeof(T) == 1                 ? ""
                : Order == std::endian::little ? "le"
                                               : "be");
    }
};

template <std::integral T>
struct varint_op : number_op<varint_op<T>, T> {
    using bits = std::make_unsigned_t<T>;
    static constexpr extent size = {1, 1, false};
    static constexpr unsigned width = 8 * sizeof(T);

    QUERN_INLINE static const char* read(auto engine, const char* at, T& value) {
        std::uint64_t stored = 0;
        const char* next = at;
        for (unsigned shift = 0;; shift += 7) {
            const std::uint64_t byte = static_cast<unsigned char>(*next++);
            if (shift + 7 >= width && byte >> (width - shift) != 0) [[unlikely]] {
                return engine.session.fail(at, "out-of-range", "this varint has more bits than its type");
            }
            stored |= (byte & 0x7FU) << shift;
            if (byte < 0x80) break;
            if (next == engine.end) [[unlikely]] {
                return engine.session.fail(at, "truncated", "the data ends inside this varint");
            }
        }
        value = static_cast<T>(std::is_signed_v<T> ? stored >> 1U ^ (0 - (stored & 1U)) : stored);
        return next;
    }

    static bool put(auto packer, T value) {
        std::uint64_t stored = static_cast<bits>(value);
        if constexpr (std::is_signed_v<T>) stored = static_cast<bits>(value < 0 ? ~(stored << 1U) : stored << 1U);
        for (; stored >= 0x80; stored >>= 7U) packer.out().append(static_cast<char>(stored | 0x80U));
        packer.out().append(static_cast<char>(stored));
        return true;
    }

    static std::string wording() {
        return (std::is_signed_v<T> ? "zigzag varint of " : "varint of ") + std::to_string(width) + " bits";
    }
};

template <class T>
concept stored_number = std::is_arithmetic_v<T> && !std::same_as<T, bool> && sizeof(T) <= 8;

}  // namespace detail

namespace binary {

/// An integer or an IEEE 754 number, in either byte order and at any address.
template <detail::stored_number T, std::endian Order>
inline constexpr detail::leaf<detail::fixed_number_op<T, Order>> number{};

inline constexpr auto u8 = number<std::uint8_t, std::endian::little>;
inline constexpr auto i8 = number<std::int8_t, std::endian::little>;

inline constexpr auto u16le = number<std::uint16_t, std::endian::little>;
inline constexpr auto u32le = number<std::uint32_t, std::endian::little>;
inline constexpr auto u64le = number<std::uint64_t, std::endian::little>;
inline constexpr auto i16le = number<std::int16_t, std::endian::little>;
inline constexpr auto i32le = number<std::int32_t, std::endian::little>;
inline constexpr auto i64le = number<std::int64_t, std::endian::little>;
inline constexpr auto f32le = number<float, std::endian::little>;
inline constexpr auto f64le = number<double, std::endian::little>;

inline constexpr auto u16be = number<std::uint16_t, std::endian::big>;
inline constexpr auto u32be = number<std::uint32_t, std::endian::big>;
inline constexpr auto u64be = number<std::uint64_t, std::endian::big>;
inline constexpr auto i16be = number<std::int16_t, std::endian::big>;
inline constexpr auto i32be = number<std::int32_t, std::endian::big>;
inline constexpr auto i64be = number<std::int64_t, std::endian::big>;
inline constexpr auto f32be = number<float, std::endian::big>;
inline constexpr auto f64be = number<double, std::endian::big>;

/// Seven bits to a byte, the lowest first (LEB128). A signed `T` is zigzag-coded, as in Protocol Buffers and Avro.
template <std::integral T = std::uint64_t>
    requires detail::stored_number<T>
inline constexpr detail::leaf<detail::varint_op<T>> varint{};

}  // namespace binary
}  // namespace quern
