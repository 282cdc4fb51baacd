#pragma once

#include <quern/text/internal/op.hpp>
#include <quern/text/internal/probe.hpp>

namespace quern::detail {

// `&a` if `Wanted`, else `!a`.
template <bool Wanted>
struct lookahead_op : basic_op {
    static constexpr bool seals = true;
    static constexpr bool wanted = Wanted;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.empty = emptiness::possible;
        subject.can_mismatch = true;
        subject.has_effect = subject.mismatches_after_effect = subject.is_mistake = false;
        if (!Wanted) subject.label_count = 0;
        return subject.yielding(0);
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& /*sink*/) {
        const pool_marks<pools_of<Node>> before(engine.session);
        const bool is_there = probe<subject_of<Node>>(engine, at) != nullptr;
        before.rewind(engine.session);
        if (engine.session.has_failed()) return nullptr;
        if (is_there == Wanted) return at;
        engine.template note_missing<Node>(at);
        return nullptr;
    }
};

template <class Node>
concept lookahead_node = requires { Node::op::wanted; };

}  // namespace quern::detail
