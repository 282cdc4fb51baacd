#pragma once

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <system_error>

#include <quern/core/byte_order.hpp>
#include <quern/core/byte_set.hpp>
#include <quern/core/compiler.hpp>
#include <quern/simd/byte_class.hpp>

// One number at a time. The kernels convert many at once, and come here for those that they cannot do exactly.
namespace quern::simd {

template <class T>
concept real_type = std::same_as<T, float> || std::same_as<T, double>;

/// Adds decimal digits to `value`, which wraps after 19 of them.
QUERN_INLINE const char* read_digits(const char* at, const char* end, std::uint64_t& value) {
    // In a local, since a byte that is read might be one of `value`'s.
    std::uint64_t sum = value;
    for (; at != end; ++at) {
        const std::uint64_t digit = static_cast<unsigned char>(*at) - std::uint64_t{'0'};
        if (digit > 9) break;
        sum = sum * 10 + digit;
    }
    value = sum;
    return at;
}

template <real_type T>
struct real_reading {
    /// Null if there is no number.
    const char* end = nullptr;
    /// Infinite if the number is too large.
    T value = 0;
};

/// Reads `-? digits (. digits)? exponent?` or its forms `.5` and `5.`, correctly rounded, whatever the locale.
template <real_type T>
[[nodiscard]] QUERN_NOINLINE real_reading<T> read_real(const char* at, const char* end) {
    const char* const digits = at + (at != end && *at == '-' ? 1 : 0);
    // fast_float would take "nan" and "inf".
    if (digits == end || !is_in<ascii::digit | byte_set(".")>(*digits)) return {};
    T value = 0;
    const auto read = fast_float::from_chars(at, end, value);
    if (read.ec == std::errc::invalid_argument) return {};
    return {read.ptr, value};
}

inline constexpr std::uint64_t largest_exact_integer = std::uint64_t{1} << 53U;

inline constexpr auto powers_of_ten = [] {
    std::array<std::uint64_t, 19> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
    return powers;
}();

/// The digits that eight bytes start with, read with no branch on how many there are.
class digit_word {
public:
    QUERN_INLINE explicit digit_word(const char* at) {
        std::memcpy(&word_, at, sizeof word_);
        word_ = quern::detail::reordered<std::endian::little>(word_) ^ '0' * ones;
        others_ = (word_ | (word_ + 0x76 * ones)) & 0x80 * ones;
    }

    [[nodiscard]] QUERN_INLINE bool is_full() const { return others_ == 0; }
    [[nodiscard]] QUERN_INLINE unsigned count() const { return static_cast<unsigned>(std::countr_zero(others_)) / 8; }

    /// Wraps after 19 digits.
    [[nodiscard]] QUERN_INLINE std::uint64_t appended_to(std::uint64_t value) const {
        // In two steps, as a shift by all 64 bits is undefined.
        std::uint64_t word = word_ << (32 - 4 * count()) << (32 - 4 * count());
        word = (word * 0x0A01) >> 8U & 0x00FF00FF00FF00FF;
        word = (word * 0x00640001) >> 16U & 0x0000FFFF0000FFFF;
        return value * powers_of_ten[count()] + ((word * 0x0000271000000001) >> 32U);
    }

private:
    static constexpr std::uint64_t ones = 0x0101010101010101;

    std::uint64_t word_ = 0;
    // Its lowest set bit is in the first byte that is no digit.
    std::uint64_t others_ = 0;
};

/// As `read_digits`, eight at a time.
QUERN_INLINE const char* read_many_digits(const char* at, const char* end, std::uint64_t& value) {
    for (; end - at >= 8; at += 8) {
        const digit_word word(at);
        // On each side of the branch, so that a full word's count is a constant.
        if (!word.is_full()) {
            value = word.appended_to(value);
            return at + word.count();
        }
        value = word.appended_to(value);
    }
    return read_digits(at, end, value);
}

QUERN_INLINE double with_sign(double magnitude, bool is_negative) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(magnitude) | std::uint64_t{is_negative} << 63U);
}

/// Correctly rounded if a double holds `digits` exactly.
QUERN_INLINE double with_places(std::uint64_t digits, std::size_t places) {
    return static_cast<double>(static_cast<std::int64_t>(digits)) /
           static_cast<double>(static_cast<std::int64_t>(powers_of_ten[places]));
}

/// Sets `value` to `digits` times ten to the `power`, correctly rounded. False in the rare case that takes the text.
/// `power` is within 200 of zero, so the value is finite.
[[nodiscard]] QUERN_INLINE bool scale_by_ten(std::uint64_t digits, int power, bool is_negative, double& value) {
    if (digits <= largest_exact_integer && power <= 0 && power >= -18) {
        value = with_places(digits, static_cast<std::size_t>(-power));
    } else {
        const auto rounded = fast_float::compute_float<fast_float::binary_format<double>>(power, digits);
        if (rounded.power2 < 0) return false;
        value = std::bit_cast<double>(rounded.mantissa | static_cast<std::uint64_t>(rounded.power2) << 52U);
    }
    value = with_sign(value, is_negative);
    return true;
}

/// Looks at the bits, because `-ffast-math` turns `std::isfinite` into `true`.
template <real_type T>
[[nodiscard]] QUERN_INLINE bool is_finite(T value) {
    using bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    constexpr bits exponent = (~bits{0} >> 1U) & (~bits{0} << unsigned{std::numeric_limits<T>::digits - 1});
    return (std::bit_cast<bits>(value) & exponent) != exponent;
}

}  // namespace quern::simd
