#pragma once

#include <quern/core/fixed_string.hpp>
#include <quern/text/internal/parse_state.hpp>
#include <quern/text/internal/parser.hpp>

namespace quern {
namespace detail {

template <fixed_string Message>
struct mistake_op : basic_op {
    static constexpr bool reports = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.has_effect = subject.is_mistake = true;
        subject.is_eager |= subject.empty != emptiness::never;
        subject.label_count = 0;
        subject.weight = 1;
        return subject;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        const char* const start = engine.template skip<Node>(at);
        return start == nullptr ? nullptr : Node::op::template read<Node>(engine.cold(), start, sink);
    }

    template <class Node>
    QUERN_NOINLINE static const char* read(auto engine, const char* start, auto& sink) {
        const auto earlier = engine.session.farthest.mute();
        const char* const next = run<subject_of<Node>>(engine, start, sink);
        engine.session.farthest.unmute(earlier);
        if (next != nullptr) engine.session.report_mistake(start, next, Message.view(), Node::scope::rule);
        return next;
    }
};

template <fixed_string Code, fixed_string Message>
struct quirk_op : mistake_op<Message> {
    template <class Node>
    QUERN_NOINLINE static const char* read(auto engine, const char* start, auto& sink) {
        // What a subject that consumes expects is needed for the errors inside it.
        constexpr bool is_muted = facts_of<Node>.empty != emptiness::never;
        const auto earlier = is_muted ? engine.session.farthest.mute() : 0;
        const char* const next = run<subject_of<Node>>(engine, start, sink);
        if (is_muted) engine.session.farthest.unmute(earlier);
        if (next != nullptr) engine.session.report_quirk(start, Code.view(), Message.view(), Node::scope::rule);
        return next;
    }
};

}  // namespace detail

inline namespace dsl {

/// A known way to get a format wrong. If its subject matches, that is an error with this message, and the parse goes on
/// with the subject's values. The writer, the generator and the grammar's documents leave its branch out.
///
///     ";"_t | mistake<"a statement ends with ';', not ','">[","_t]
template <fixed_string Message>
inline constexpr detail::directive_maker<detail::mistake_op<Message>> mistake{};

/// The same for what real files have although their format forbids it. It is a warning, or an error if
/// `limits::is_strict`.
template <fixed_string Code, fixed_string Message>
inline constexpr detail::directive_maker<detail::quirk_op<Code, Message>> quirk{};

}  // namespace dsl
}  // namespace quern
