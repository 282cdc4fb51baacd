#pragma once

#include <type_traits>

#include <quern/text/internal/parser.hpp>

namespace quern {
namespace detail {

template <auto Value>
struct constant_op : basic_op {
    static constexpr in_runs fuses = in_runs::always;

    template <class Node>
    using yields = mp::mp_list<std::remove_const_t<decltype(Value)>>;

    template <class Node>
    static constexpr facts describe() {
        return facts{}.yielding(1);
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto /*engine*/, const char* at, auto& sink) {
        sink.put(Value);
        return at;
    }
};

}  // namespace detail

inline namespace dsl {

/// Consumes nothing and yields `Value`. It records which branch matched: `"on"_kw >> constant<true>`.
template <auto Value>
inline constexpr detail::leaf<detail::constant_op<Value>> constant{};

}  // namespace dsl
}  // namespace quern
