#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include <quern/text/internal/integer_range.hpp>
#include <quern/text/internal/real_scanner.hpp>

namespace quern {

/// A number that keeps its kind. The unsigned type is only used past the range of the signed one.
using numeric = std::variant<std::int64_t, std::uint64_t, double>;

namespace detail {

template <number_syntax Syntax>
struct numeric_scanner {
    using as_real = real_scanner<double, Syntax>;
    using value_type = numeric;
    static constexpr std::string_view name = as_real::name;
    static constexpr byte_set first = as_real::first;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, numeric& value) {
        const whole_part<Syntax> whole(at, context.end());
        if (as_real::is_all_of_it(whole, context)) {
            value = static_cast<std::int64_t>(whole.is_negative ? 0 - whole.wrapped_value : whole.wrapped_value);
            return not_null(whole.end);
        }
        if (whole.end != context.end() && simd::is_in<byte_set(".eE")>(*whole.end)) {
            double real = 0;
            const char* const next = as_real::scan_rest(at, whole, context, real);
            value = real;
            // An `e` that starts no exponent leaves an integer.
            if (next != whole.end) return next;
        }
        // Apart, so that `value` can stay in registers.
        numeric integer;
        const char* const next = scan_any_integer(at, context, integer);
        value = integer;
        return next;
    }

private:
    QUERN_NOINLINE static const char* scan_any_integer(const char* at, scan_context context, numeric& value) {
        const whole_part<Syntax> whole(at, context.end());
        if (whole.length() == 0 || whole.has_forbidden_zero()) return nullptr;
        if (!number_may_end<Syntax>(whole.end, context.end())) return nullptr;
        constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63U;
        std::optional<std::uint64_t> magnitude = whole.magnitude();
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

/// A `quern::numeric`: an exact integer if it has no point or exponent, and a double otherwise.
template <number_syntax Syntax = number_syntax{}>
inline constexpr terminal<detail::numeric_scanner<Syntax>> integer_or_real{};

}  // namespace dsl
}  // namespace quern
