#pragma once

#include <type_traits>

#include <quern/compile/dispatch.hpp>
#include <quern/compile/engine.hpp>
#include <quern/compile/sequence.hpp>
#include <quern/text/internal/rollback.hpp>
#include <quern/text/rule.hpp>
#include <quern/text/times.hpp>

// After the X3 headers that it relies on.
#include <boost/spirit/home/x3/directive/repeat.hpp>

namespace quern::detail {

// A node as an X3 parser that rolls back when it mismatches.
template <class Node, class Engine, class Sink>
struct reference_step : x3::parser<reference_step<Node, Engine, Sink>> {
    using attribute_type = x3::unused_type;

    reference_step(Engine engine, Sink& sink, bool* stalled = nullptr)
        : engine(engine), sink(&sink), stalled(stalled) {}

    bool parse(const char*& first, const auto&... /*unused*/) const {
        if (engine.session.has_failed() || (stalled != nullptr && *stalled)) return false;
        const char* const next = run_or_undo<Node>(engine, first, *sink);
        if (next == nullptr) return false;
        if (stalled != nullptr) *stalled = next == first;
        first = next;
        return true;
    }

    Engine engine;
    Sink* sink;
    // Ends a loop after an empty match.
    bool* stalled;
};

// The grammar with no pass but rollback, run by X3's own combinators. Tests and fuzzers hold the fast engine to it.
template <class Session>
struct reference_engine : basic_engine<Session, false> {
    static constexpr bool trusts_facts = false;

    // The handler of a trace sees each rule that is tried.
    template <class Node>
    static constexpr bool is_watched = rule_node<Node> && requires(Session& running) { running.handler.watches_rules; };

    template <class Node>
    static constexpr bool takes_over =
        is_watched<Node> || repeat_node<Node> || std::is_same_v<typename Node::op, choice_op> ||
        (std::is_same_v<typename Node::op, sequence_op> && !mp::mp_empty<typename Node::children>::value);

    template <class Node>
        requires is_watched<Node>
    const char* match(const char* at, auto& sink) const {
        return this->session.handler.template watch<Node>(*this, at, sink);
    }

    template <class Node>
    const char* match(const char* at, auto& sink) const {
        bool stalled = false;
        const auto parser =
            combine(mp::mp_append<node<typename Node::op, void>, typename Node::children>{}, sink, stalled);
        const bool matched = parser.parse(at, this->session.end, x3::unused, x3::unused, x3::unused);
        return matched && !this->session.has_failed() ? at : nullptr;
    }

    [[nodiscard]] reference_engine at_token() const { return *this; }
    [[nodiscard]] reference_engine before_token() const { return *this; }
    [[nodiscard]] reference_engine scalar() const { return *this; }

private:
    template <class Node, class Sink>
    using step = reference_step<Node, reference_engine, Sink>;

    template <class Scope, class... Steps, class Sink>
    auto combine(node<sequence_op, Scope, Steps...> /*node*/, Sink& sink, bool& /*stalled*/) const {
        return (... >> step<Steps, Sink>(*this, sink));
    }

    template <class Scope, class... Branches, class Sink>
    auto combine(node<choice_op, Scope, Branches...> /*node*/, Sink& sink, bool& /*stalled*/) const {
        return (... | step<Branches, Sink>(*this, sink));
    }

    template <std::size_t Least, std::size_t Most, class Scope, class Item, class Sink>
    auto combine(node<repeat_op<Least, Most>, Scope, Item> /*node*/, Sink& sink, bool& stalled) const {
        const step<Item, Sink> item(*this, sink, Most == unbounded ? &stalled : nullptr);
        if constexpr (Most != unbounded || Least > 1) {
            return x3::repeat(Least, Most)[item];
        } else if constexpr (Least == 0) {
            return *item;
        } else {
            return +item;
        }
    }
};

}  // namespace quern::detail
