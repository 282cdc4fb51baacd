#pragma once

#include <type_traits>

#include <quern/core/compiler.hpp>

namespace quern::detail {

template <class T>
concept has_constant_default = requires { typename std::bool_constant<(static_cast<void>(T{}), true)>; };

// GCC clears these with `rep stos`, which may take as long to start as the record takes to read. A copy is faster.
template <class T>
concept slow_to_clear = sizeof(T) > 80 && sizeof(T) <= 256 && std::is_trivially_copyable_v<T>&& has_constant_default<T>;

template <slow_to_clear T>
inline const T blank_original{};

// As `T()`.
template <class T>
QUERN_INLINE T blank_record() {
    if constexpr (slow_to_clear<T>) {
        return *opaque(&blank_original<T>);
    } else {
        return T();
    }
}

}  // namespace quern::detail
