#pragma once

#include <utility>

#include <quern/core/compiler.hpp>

namespace quern::detail {

// A record that the caller has been handed stays out of its list, unless a check is to see that list.
template <class Node, class Sink>
inline constexpr bool drops_handed_records = Sink::discards || (Sink::grows && !Node::scope::is_inspected);

template <class Node, class Record, class Sink>
QUERN_INLINE void hand_over(auto& session, Record&& record, [[maybe_unused]] Sink& sink) {
    if constexpr (requires { session.handler(std::as_const(record), session.problems); }) {
        session.handler(std::as_const(record), session.problems);
    } else {
        session.handler(std::as_const(record));
    }
    if constexpr (!drops_handed_records<Node, Sink>) sink.put(std::forward<Record>(record));
}

}  // namespace quern::detail
