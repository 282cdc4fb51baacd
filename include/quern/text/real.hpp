#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <string_view>
#include <variant>

#include <quern/simd/decimal.hpp>
#include <quern/simd/token_table.hpp>
#include <quern/text/integer.hpp>
#include <quern/text/number_syntax.hpp>
#include <quern/text/terminal.hpp>

namespace quern {

/// A number that keeps its kind. The unsigned type is only used past the range of the signed one.
using numeric = std::variant<std::int64_t, std::uint64_t, double>;

namespace detail {

template <simd::real_type T, number_syntax Syntax>
struct real_scanner {
    using value_type = T;
    static constexpr std::string_view name = "number";
    static constexpr byte_set first = ascii::digit | whole_part<Syntax>::signs | byte_set(Syntax.bare_point ? "." : "");
    static constexpr number_syntax syntax = Syntax;

    static const char* scan(const char* at, scan_context context, T& value) {
        const whole_part<Syntax> whole(at, context.end());
        if (!is_all_of_it(whole, context) || whole.length() > 18) return scan_rest(at, whole, context, value);
        if (whole.length() == 0 || whole.has_forbidden_zero()) return nullptr;
        const auto magnitude = static_cast<T>(static_cast<std::int64_t>(whole.wrapped_value));
        value = whole.is_negative ? -magnitude : magnitude;
        return number_may_end<Syntax>(whole.end, context.end()) ? whole.end : nullptr;
    }

    QUERN_INLINE static bool is_all_of_it(const whole_part<Syntax>& whole, scan_context context) {
        return whole.end == context.end() || !simd::is_in<byte_set(".eE")>(*whole.end);
    }

    QUERN_INLINE static const char* scan_rest(const char* at, const whole_part<Syntax>& whole, scan_context context,
                                              T& value) {
        if (whole.has_forbidden_zero() || (!Syntax.bare_point && has_bare_point(whole, context))) return nullptr;
        if (const char* const stop = scan_plain_fraction(whole, context.end(), value))
            return number_may_end<Syntax>(stop, context.end()) ? stop : nullptr;
        const simd::real_reading<T> read = simd::read_real<T>(whole.is_negative ? at : whole.digits, context.end());
        if (read.end == nullptr || !number_may_end<Syntax>(read.end, context.end())) return nullptr;
        if (!simd::is_finite(read.value)) return context.fail(at, "out-of-range", "this number is too large");
        value = read.value;
        return read.end;
    }

    // For the kernels: which of their tokens and values this scanner would have read just so.
    static constexpr bool fuses = Syntax.leading_zeros && Syntax.bare_point;
    static constexpr std::uint8_t kind_bits = 0xFF ^ simd::token_kind::inexact;
    QUERN_INLINE static bool accepts([[maybe_unused]] double converted) {
        if constexpr (std::same_as<T, float>) {
            // Rounding twice is only wrong if the double falls exactly between two floats.
            constexpr std::uint64_t dropped_bits = (std::uint64_t{1} << 29U) - 1;
            const auto bits = std::bit_cast<std::uint64_t>(converted);
            const auto exponent = static_cast<int>((bits >> 52U) & 0x7FFU) - 1023;
            const bool is_normal = exponent >= -126 && exponent < 127;
            return (bits << 1U) == 0 || (is_normal && (bits & dropped_bits) != dropped_bits / 2 + 1);
        } else {
            return true;
        }
    }
    QUERN_INLINE static T from(double converted) { return static_cast<T>(converted); }

private:
    // Most reals have no exponent and under 20 digits, and then the digits that were read need not be read again.
    QUERN_INLINE static const char* scan_plain_fraction([[maybe_unused]] const whole_part<Syntax>& whole,
                                                        [[maybe_unused]] const char* end, [[maybe_unused]] T& value) {
        if constexpr (std::same_as<T, double>) {
            if (whole.end == end || *whole.end != '.') return nullptr;
            std::uint64_t digits = whole.wrapped_value;
            const char* const stop = simd::read_many_digits(whole.end + 1, end, digits);
            const std::ptrdiff_t places = stop - whole.end - 1;
            if (places == 0 || whole.length() + places > 19 || (stop != end && (*stop | 0x20) == 'e')) return nullptr;
            if (simd::scale_by_ten(digits, -static_cast<int>(places), whole.is_negative, value)) return stop;
        }
        return nullptr;
    }

    QUERN_INLINE static bool has_bare_point(const whole_part<Syntax>& whole, scan_context context) {
        if (whole.end == context.end() || *whole.end != '.') return false;
        return whole.length() == 0 || whole.end + 1 == context.end() || !simd::is_in<ascii::digit>(whole.end[1]);
    }
};

template <number_syntax Syntax>
struct numeric_scanner {
    using as_real = real_scanner<double, Syntax>;
    using value_type = numeric;
    static constexpr std::string_view name = as_real::name;
    static constexpr byte_set first = as_real::first;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, numeric& value) {
        const whole_part<Syntax> whole(at, context.end());
        if (!as_real::is_all_of_it(whole, context)) {
            double real = 0;
            const char* const next = as_real::scan_rest(at, whole, context, real);
            value = real;
            // An `e` that starts no exponent leaves an integer.
            if (next != whole.end) return next;
        }
        if (whole.length() == 0 || whole.has_forbidden_zero()) return nullptr;
        if (!number_may_end<Syntax>(whole.end, context.end())) return nullptr;
        constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63U;
        const std::optional<std::uint64_t> magnitude = whole.magnitude();
        constexpr std::uint64_t highest = Syntax.past_int64 ? UINT64_MAX : INT64_MAX;
        if (!magnitude || *magnitude > (whole.is_negative ? sign_bit : highest)) {
            return fail_integer_range(at, context, INT64_MIN, highest);
        }
        if (!whole.is_negative && *magnitude >= sign_bit) {
            value = *magnitude;
        } else {
            value = static_cast<std::int64_t>(whole.is_negative ? 0 - *magnitude : *magnitude);
        }
        return whole.end;
    }
};

}  // namespace detail

inline namespace dsl {

/// A decimal number, correctly rounded to `float` or `double` whatever the locale. One too large for `T` is an error.
template <simd::real_type T, number_syntax Syntax = number_syntax{}>
inline constexpr terminal<detail::real_scanner<T, Syntax>> real{};

/// A `quern::numeric`: an exact integer if it has no point or exponent, and a double otherwise.
template <number_syntax Syntax = number_syntax{}>
inline constexpr terminal<detail::numeric_scanner<Syntax>> integer_or_real{};

}  // namespace dsl
}  // namespace quern
