#pragma once

#include <quern/simd/kernels.hpp>
#include <quern/text/internal/real_scanner.hpp>

namespace quern::inline dsl {

/// A decimal number, correctly rounded to `float` or `double` whatever the locale. One too large for `T` is an error.
template <simd::real_type T, number_syntax Syntax = number_syntax{}>
inline constexpr terminal<detail::real_scanner<T, Syntax>> real{};

}  // namespace quern::inline dsl
