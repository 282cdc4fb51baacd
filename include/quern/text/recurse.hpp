#pragma once

#include <quern/text/internal/parser.hpp>
#include <quern/text/rule.hpp>

namespace quern {
namespace detail {

// Defined in compile/lower.hpp.
template <class Spec, class Scope>
struct spec_lowering;

template <class Spec>
struct call_op : basic_op {
    using spec = Spec;
    static constexpr bool is_call = true;

    // The caller's name is left out, so that all callers with one skipper share one function.
    template <class Scope>
    using body = typename spec_lowering<Spec, typename Scope::template with_rule<"">>::type;

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        if constexpr (facts_of<Node>.is_guardable()) {
            at = engine.template enter<Node>(at);
            return at == nullptr ? nullptr : descend<body_of<Node>>(engine.at_token(), at, sink);
        } else {
            return descend<body_of<Node>>(engine, at, sink);
        }
    }

private:
    template <class Body, class Engine>
    QUERN_NOINLINE static const char* descend(Engine engine, const char* at, auto& sink) {
        auto& session = engine.session;
        if (session.depth == session.limits.nesting) [[unlikely]] {
            return session.fail_too_deep(at);
        }
        ++session.depth;
        at = not_null(at);
        if constexpr (rule_node<Body> && !Engine::template takes_over<Body>) {
            at = Body::op::template match<Body, true>(engine, at, sink);
        } else {
            at = run<Body>(engine, at, sink);
        }
        --session.depth;
        return at;
    }
};

}  // namespace detail

inline namespace dsl {

/// The `grammar` of a type that may be defined later, which is how a grammar refers to itself. Each call counts
/// toward `limits::nesting`.
///
///     struct group;
///     inline constexpr auto item = "x"_t | recurse<group>;
///     struct group { static constexpr auto grammar = rule<"group">("("_t > *item > ")"_t); };
template <class Spec>
inline constexpr detail::leaf<detail::call_op<Spec>> recurse{};

}  // namespace dsl
}  // namespace quern
