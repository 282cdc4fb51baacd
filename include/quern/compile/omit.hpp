#pragma once

#include <string_view>

#include <quern/text/internal/op.hpp>
#include <quern/text/internal/sinks.hpp>

namespace quern::detail {

// `omit[a]` drops the values of `a`.
struct omit_op : basic_op {
    static constexpr bool seals = true;
    static constexpr in_runs fuses = in_runs::always;

    template <class Node>
    static constexpr facts describe(facts subject) {
        return subject.yielding(0);
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& /*sink*/) {
        discard_sink nowhere;
        return run<subject_of<Node>>(engine, at, nowhere);
    }
};

// `raw[a]` yields the text of `a` in their place.
struct raw_op : basic_op {
    static constexpr bool seals = true;

    template <class Node>
    using yields = mp::mp_list<std::string_view>;

    template <class Node>
    static constexpr facts describe(facts subject) {
        return subject.yielding(1);
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        const char* const start = engine.template skip<Node>(at);
        const char* const next = start == nullptr ? nullptr : omit_op::match<Node>(engine, start, sink);
        if (next != nullptr) sink.put(std::string_view(start, next));
        return next;
    }
};

}  // namespace quern::detail
