#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include <quern/simd/decimal.hpp>
#include <quern/simd/token_table.hpp>
#include <quern/text/number_syntax.hpp>
#include <quern/text/terminal.hpp>

namespace quern::detail {

template <simd::real_type T, number_syntax Syntax>
struct real_scanner {
    using value_type = T;
    static constexpr std::string_view name = "number";
    static constexpr byte_set first = ascii::digit | whole_part<Syntax>::signs | byte_set(Syntax.bare_point ? "." : "");
    static constexpr number_syntax syntax = Syntax;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, T& value) {
        const whole_part<Syntax> whole(at, context.end());
        if (!is_all_of_it(whole, context)) return scan_rest(at, whole, context, value);
        const auto magnitude = static_cast<T>(static_cast<std::int64_t>(whole.wrapped_value));
        value = whole.is_negative ? -magnitude : magnitude;
        return not_null(whole.end);
    }

    QUERN_INLINE static bool is_all_of_it(const whole_part<Syntax>& whole, scan_context context) {
        return whole.is_usual() &&
               (whole.end == context.end() || !simd::is_in<byte_set(".eE") | Syntax.not_before>(*whole.end));
    }

    QUERN_INLINE static const char* scan_rest(const char* at, const whole_part<Syntax>& whole, scan_context context,
                                              T& value) {
        simd::real_reading<T> read = whole.is_usual() && *whole.end == '.'
                                         ? read_fraction(at, whole.end, whole.wrapped_value, whole.length(), context)
                                         : read_any(at, context);
        value = read.value;
        return read.end;
    }

    // Which tokens of the kernels, and which correctly rounded doubles, stand for what this scanner would read.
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
    static constexpr byte_set not_after_fraction = byte_set("eE") | Syntax.not_before;

    // Most reals have a few places and no exponent. By itself, this case needs no stack.
    QUERN_NOINLINE static simd::real_reading<T> read_fraction(const char* at, const char* point, std::uint64_t digits,
                                                              std::ptrdiff_t length, scan_context context) {
        if (length <= 8 && context.end() - point > 8) {
            const simd::digit_word places(point + 1);
            if (!places.is_full() && places.count() != 0) {
                const char* const stop = point + 1 + places.count();
                const double value =
                    simd::with_sign(simd::with_places(places.appended_to(digits), places.count()), *at == '-');
                if (!simd::is_in<not_after_fraction>(*stop) && accepts(value)) return {stop, from(value)};
            }
        }
        return read_long_fraction(at, point, digits, length, context);
    }

    // With no exponent and under 20 digits, those that were read need not be read again.
    QUERN_NOINLINE static simd::real_reading<T> read_long_fraction(const char* at, const char* point,
                                                                   std::uint64_t digits, std::ptrdiff_t length,
                                                                   scan_context context) {
        const char* const stop = simd::read_many_digits(point + 1, context.end(), digits);
        const std::ptrdiff_t places = stop - point - 1;
        double value = 0;
        const bool is_plain = places >= 1 && places <= 18 && length + places <= 19 &&
                              (stop == context.end() || !simd::is_in<not_after_fraction>(*stop));
        if (is_plain && simd::scale_by_ten(digits, -static_cast<int>(places), *at == '-', value) && accepts(value))
            return {stop, from(value)};
        return read_any(at, context);
    }

    QUERN_NOINLINE static simd::real_reading<T> read_any(const char* at, scan_context context) {
        const whole_part<Syntax> whole(at, context.end());
        if (whole.length() == 0 && (whole.end == context.end() || *whole.end != '.')) return {};
        if (whole.has_forbidden_zero() || (!Syntax.bare_point && has_bare_point(whole, context))) return {};
        const simd::real_reading<T> read = simd::read_real<T>(whole.is_negative ? at : whole.digits, context.end());
        if (read.end == nullptr || !number_may_end<Syntax>(read.end, context.end())) return {};
        if (!simd::is_finite(read.value)) return {context.fail(at, "out-of-range", "this number is too large")};
        return read;
    }

    QUERN_INLINE static bool has_bare_point(const whole_part<Syntax>& whole, scan_context context) {
        if (whole.end == context.end() || *whole.end != '.') return false;
        return whole.length() == 0 || whole.end + 1 == context.end() || !simd::is_in<ascii::digit>(whole.end[1]);
    }
};

}  // namespace quern::detail
