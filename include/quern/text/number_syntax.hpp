#pragma once

#include <charconv>
#include <cstdint>
#include <optional>

#include <quern/core/byte_set.hpp>
#include <quern/core/compiler.hpp>
#include <quern/simd/byte_class.hpp>
#include <quern/simd/decimal.hpp>

namespace quern {

/// How a format spells its numbers. The defaults take all that C does in decimal, except `nan` and `inf`.
///
///     real<double, number_syntax{.plus_sign = false, .not_before = ascii::letter}>
struct number_syntax {
    /// `+1`
    bool plus_sign = true;
    /// `007`
    bool leading_zeros = true;
    /// `.5` and `5.`
    bool bare_point = true;
    /// Bytes that cannot follow a number. With letters here, `10px` is a mismatch rather than 10 and then `px`.
    byte_set not_before{};
    /// Whether `integer_or_real` takes integers from 2^63 to 2^64 - 1.
    bool past_int64 = true;
    /// Whether the writer may use an exponent. One is always read.
    bool writes_exponent = true;
};

namespace detail {

// The sign and the digits that every decimal number starts with.
template <number_syntax Syntax>
struct whole_part {
    static constexpr byte_set signs = byte_set(Syntax.plus_sign ? "+-" : "-");

    QUERN_INLINE whole_part(const char* at, const char* input_end)
        : is_negative(*at == '-'),
          digits(at + (is_negative || (Syntax.plus_sign && *at == '+') ? 1 : 0)),
          end(simd::read_digits(digits, input_end, wrapped_value)) {}

    [[nodiscard]] QUERN_INLINE std::ptrdiff_t length() const { return end - digits; }
    [[nodiscard]] QUERN_INLINE bool has_forbidden_zero() const {
        return !Syntax.leading_zeros && length() > 1 && *digits == '0';
    }
    // It has digits, but too few to overflow anything, and may stand as it is.
    [[nodiscard]] QUERN_INLINE bool is_usual() const {
        return static_cast<std::size_t>(length() - 1) < 18 && (Syntax.leading_zeros || *digits != '0' || length() == 1);
    }
    // Nothing if it needs more than 64 bits.
    [[nodiscard]] QUERN_INLINE std::optional<std::uint64_t> magnitude() const {
        if (length() <= 19) [[likely]] {
            return wrapped_value;
        }
        std::uint64_t value = 0;
        if (std::from_chars(digits, end, value).ec != std::errc{}) return std::nullopt;
        return value;
    }

    std::uint64_t wrapped_value = 0;
    bool is_negative;
    const char* digits;
    const char* end;
};

template <number_syntax Syntax>
QUERN_INLINE bool number_may_end(const char* at, const char* input_end) {
    return at == input_end || !simd::is_in<Syntax.not_before>(*at);
}

}  // namespace detail
}  // namespace quern
