#pragma once

#include <bit>
#include <concepts>

#include <quern/core/compiler.hpp>

namespace quern::detail {

// From the processor's byte order to `Order`, or back.
template <std::endian Order, std::unsigned_integral Bits>
QUERN_INLINE Bits reordered(Bits bits) {
    if constexpr (Order == std::endian::native) {
        return bits;
    } else {
        return std::byteswap(bits);
    }
}

}  // namespace quern::detail
