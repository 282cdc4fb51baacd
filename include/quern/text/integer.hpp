#pragma once

#include <bit>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <limits>
#include <string_view>

#include <quern/simd/kernels.hpp>
#include <quern/text/internal/integer_range.hpp>
#include <quern/text/number_syntax.hpp>
#include <quern/text/terminal.hpp>

namespace quern {
namespace detail {

template <class T>
concept integer_type = std::integral<T> && !std::same_as<T, bool> && sizeof(T) <= 8;

template <integer_type T, number_syntax Syntax>
struct integer_scanner {
    using value_type = T;
    using range = std::numeric_limits<T>;
    static constexpr std::string_view name = "integer";
    static constexpr byte_set first =
        (ascii::digit | whole_part<Syntax>::signs) - byte_set(std::is_signed_v<T> ? "" : "-");
    static constexpr number_syntax syntax = Syntax;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, T& value) {
        const whole_part<Syntax> whole(at, context.end());
        if (whole.length() == 0 || whole.has_forbidden_zero()) return nullptr;
        if (!number_may_end<Syntax>(whole.end, context.end())) return nullptr;
        std::optional<std::uint64_t> magnitude = whole.magnitude();
        if (!magnitude || *magnitude > std::uint64_t{range::max()} + (whole.is_negative ? 1U : 0U)) {
            return fail_integer_range(at, context, range::min(), range::max());
        }
        value = static_cast<T>(whole.is_negative ? 0 - *magnitude : *magnitude);
        return whole.end;
    }

    // For the kernels: which of their tokens and values this scanner would have read just so.
    static constexpr bool fuses = Syntax.leading_zeros;
    static constexpr std::uint8_t kind_bits = 0xFF;
    QUERN_INLINE static bool accepts(double converted) {
        if (std::is_unsigned_v<T> && std::bit_cast<std::int64_t>(converted) < 0) return false;
        const auto whole = static_cast<std::int64_t>(converted);
        return static_cast<std::int64_t>(static_cast<T>(whole)) == whole;
    }
    QUERN_INLINE static T from(double converted) { return static_cast<T>(static_cast<std::int64_t>(converted)); }
};

template <integer_type T>
struct hex_scanner {
    using value_type = T;
    static constexpr std::string_view name = "hexadecimal integer";
    static constexpr byte_set first = ascii::hex_digit;

    static const char* scan(const char* at, scan_context context, T& value) {
        const auto read = std::from_chars(at, context.end(), value, 16);
        return read.ec == std::errc{} ? read.ptr : fail_integer_range(at, context, 0, std::numeric_limits<T>::max());
    }
};

}  // namespace detail

inline namespace dsl {

/// A decimal integer: `integer<std::uint16_t>`. One that does not fit in `T` is an error, never a wrapped value.
template <detail::integer_type T, number_syntax Syntax = number_syntax{}>
inline constexpr terminal<detail::integer_scanner<T, Syntax>> integer{};

/// Hexadecimal digits in either case, with no sign or prefix: `lexeme["0x"_t > hex_integer<std::uint32_t>]`.
template <detail::integer_type T>
inline constexpr terminal<detail::hex_scanner<T>> hex_integer{};

}  // namespace dsl
}  // namespace quern
