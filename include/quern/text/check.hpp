#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/text/internal/hand_over.hpp>
#include <quern/text/internal/parse_state.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/rollback.hpp>
#include <quern/text/internal/sinks.hpp>
#include <quern/text/reporter.hpp>
#include <quern/text/rule.hpp>

namespace quern {
namespace detail {

// Passes as many of the value, the reporter and the user's state as the function takes.
template <auto Function, class Value, class State>
QUERN_INLINE decltype(auto) call_user(Value&& value, const reporter& problems, State& state) {
    if constexpr (std::invocable<decltype(Function), Value, const reporter&, State&>) {
        return Function(std::forward<Value>(value), problems, state);
    } else if constexpr (std::invocable<decltype(Function), Value, const reporter&>) {
        return Function(std::forward<Value>(value), problems);
    } else {
        static_assert(std::invocable<decltype(Function), Value>,
                      "quern: this function must take the subject's value, and then may take a quern::reporter and "
                      "the state that was passed to the parse");
        return Function(std::forward<Value>(value));
    }
}

// Runs the subject, even in a parse that keeps nothing, and shows `use` its one value or else its text.
struct inspecting_op : basic_op {
    static constexpr bool reports = true;
    static constexpr bool calls_user = true;

    template <class Scope>
    using inner_scope = typename Scope::inspected;

    template <class T, bool Defers>
    struct inspected_slot : slot_sink<T> {
        static constexpr bool defers = Defers;
    };

    template <class Node, bool Defers, class Sink>
    QUERN_INLINE static const char* inspect(auto engine, const char* at, Sink& other_values, auto use) {
        using subject = subject_of<Node>;
        using value_type = certain_value_of<subject>;
        const char* const start = engine.template skip<Node>(at);
        if (start == nullptr) return nullptr;
        if constexpr (std::is_void_v<value_type>) {
            at = run<subject>(engine, start, other_values);
            if (at != nullptr)
                use(std::string_view(start, at), reporter(engine.session, {start, at}, Node::scope::rule));
        } else {
            value_type value{};
            inspected_slot<value_type, Defers> slot{{{}, value}};
            at = run<subject>(engine, start, slot);
            if (at != nullptr) use(std::move(value), reporter(engine.session, {start, at}, Node::scope::rule));
        }
        return engine.session.has_failed() ? nullptr : at;
    }
};

template <class Record>
struct rules_of_query : unsealed_query {
    template <class Node>
    using found = found_if<rule_of<Node, Record>, void>;
};

template <auto Function>
struct check_op : inspecting_op {
    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.has_effect = true;
        subject.is_eager |= subject.empty != emptiness::never;
        return subject;
    }

    template <class Node, class Engine, class Sink>
    QUERN_INLINE static const char* match(Engine engine, const char* at, Sink& sink) {
        using checker = verdict<Node, typename Engine::session_type, Sink>;
        constexpr bool is_scratch = Sink::discards ||
                                    (Sink::consumes && !std::is_void_v<typename checker::value_type>) ||
                                    (checker::hands_over && drops_handed_records<Node, Sink>);
        constexpr bool defers = checker::hands_over || Sink::defers;
        const scratch_marks<Node, is_scratch> before(engine.session);
        at = inspect<Node, defers>(engine, at, sink, checker{engine.session, sink});
        before.rewind(engine.session);
        return at;
    }

private:
    template <class Node, class Session, class Sink>
    struct verdict {
        using value_type = certain_value_of<subject_of<Node>>;
        // A record is only handed over once it has passed its check.
        static constexpr bool hands_over =
            Session::template hands_over<value_type> && !Sink::defers && finds_any<rules_of_query<value_type>, Node>;

        Session& session;
        Sink& sink;

        template <class Value>
        QUERN_INLINE void operator()(Value&& value, const reporter& problems) const {
            static_assert(std::is_void_v<decltype(call_user<Function>(std::as_const(value), problems, session.state))>,
                          "quern: a check returns nothing; it speaks through its quern::reporter");
            call_user<Function>(std::as_const(value), problems, session.state);
            if (session.has_failed()) return;
            if constexpr (hands_over) {
                hand_over<Node>(session, std::forward<Value>(value), sink);
            } else if constexpr (!std::is_void_v<value_type>) {
                sink.put(std::forward<Value>(value));
            }
        }
    };
};

}  // namespace detail

inline namespace dsl {

/// Shows a function the subject's value, or its text if it has not exactly one. The function takes
/// `(value, const quern::reporter&)`, and then the user's state if it wants that.
///
///     constexpr auto is_port = [](int n, const quern::reporter& r) { if (n == 0) r.error("port", "0 is no port"); };
///     check<is_port>[integer<std::uint16_t>]
template <auto Function>
inline constexpr detail::directive_maker<detail::check_op<Function>> check{};

}  // namespace dsl
}  // namespace quern
