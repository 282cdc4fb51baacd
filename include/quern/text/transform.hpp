#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include <quern/text/check.hpp>

namespace quern {
namespace detail {

template <class Value, auto Function, class Inverse>
struct transform_op : inspecting_op {
    static constexpr bool seals = true;

    template <class Node>
    using yields = mp::mp_list<Value>;

    template <class Node>
    static constexpr facts describe(const facts& subject) {
        return check_op<Function>::template describe<Node>(subject).yielding(1);
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        const scratch_marks<Node, Sink::discards> before(engine.session);
        discard_sink nowhere;
        at = inspect<Node, false>(engine, at, nowhere, [&](auto&& value, const reporter& problems) QUERN_INLINE_LAMBDA {
            Value made = call_user<Function>(std::forward<decltype(value)>(value), problems, engine.session.state);
            sink.put(std::move(made));
        });
        before.rewind(engine.session);
        return at;
    }
};

}  // namespace detail

inline namespace dsl {

/// Yields what a function makes of the subject's value. The function is called as that of a `check` is. The writer
/// needs the `Inverse`, which gives the subject's value, or its text, for a `Value`.
///
///     transform<std::chrono::seconds, to_seconds, from_seconds>[integer<int>]
template <class Value, auto Function, auto Inverse = nullptr>
inline constexpr detail::directive_maker<
    detail::transform_op<Value, Function, std::integral_constant<decltype(Inverse), Inverse>>>
    transform{};

}  // namespace dsl
}  // namespace quern
