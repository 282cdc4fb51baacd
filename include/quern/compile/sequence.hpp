#pragma once

#include <quern/text/internal/op.hpp>

namespace quern::detail {

// `a >> b`. With no children, it is `eps`.
struct sequence_op : basic_op {
    static constexpr in_runs fuses = in_runs::always;

    template <class Node>
    static constexpr facts describe(const auto&... steps) {
        facts all;
        ((all = in_sequence(all, steps)), ...);
        return all;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        if constexpr (requires { requires decltype(engine)::trusts_facts&& subject_of<Node>::op::stays; }) {
            // Or the step after the look-ahead would skip the same text again.
            if constexpr (facts_of<Node>.empty == emptiness::never && !facts_of<Node>.sees_skipped_text) {
                at = engine.template skip<Node>(at);
                if (at == nullptr) return nullptr;
            }
        }
        return match_steps(typename Node::children{}, engine, at, sink);
    }

private:
    QUERN_INLINE static const char* match_steps(mp::mp_list<> /*steps*/, auto /*engine*/, const char* at,
                                                auto& /*sink*/) {
        return at;
    }

    template <class First, class... Rest>
    QUERN_INLINE static const char* match_steps(mp::mp_list<First, Rest...> /*steps*/, auto engine, const char* at,
                                                auto& sink) {
        at = run<First>(engine, at, sink);
        if constexpr (First::op::stays) {
            return at == nullptr ? nullptr : match_steps(mp::mp_list<Rest...>{}, engine, at, sink);
        } else {
            static_cast<void>(at != nullptr && (((at = run<Rest>(engine.before_token(), at, sink)) != nullptr) && ...));
            return at;
        }
    }
};

// The `b` of `a > b`: its mismatch is an error.
struct expect_op : basic_op {
    static constexpr in_runs fuses = in_runs::always;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.is_eager |= subject.can_mismatch;
        subject.can_mismatch = subject.mismatches_after_effect = false;
        return subject;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        const char* const next = run<subject_of<Node>>(engine, at, sink);
        if (next != nullptr) [[likely]] {
            return next;
        }
        engine.session.fail_expected(at, expectation_of<Node>);
        return nullptr;
    }
};

}  // namespace quern::detail
