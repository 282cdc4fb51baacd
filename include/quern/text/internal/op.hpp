#pragma once

#include <string_view>

#include <quern/core/compiler.hpp>
#include <quern/core/fixed_string.hpp>
#include <quern/core/gather.hpp>
#include <quern/text/internal/facts_of.hpp>

namespace quern::detail {

// What surrounds a node: the skipper in force, or void, and the innermost named rule.
template <class Skipper, fixed_string Rule, bool IsInspected = false>
struct scope {
    // Whether a check or a transform will look at the values here.
    static constexpr bool is_inspected = IsInspected;
    using skipper = Skipper;
    static constexpr decltype(Rule) rule_name = Rule;
    static constexpr std::string_view rule = rule_name.view();

    template <class Other>
    using with_skipper = scope<Other, Rule, IsInspected>;
    template <fixed_string Other>
    using with_rule = scope<Skipper, Other, IsInspected>;
    using inspected = scope<Skipper, Rule, true>;
};

// Matches a node, and hands its values to the sink. Each op's logic stands once; an engine takes over only the nodes
// that it runs in a way of its own.
template <class Node, class Engine, class Sink>
QUERN_INLINE const char* run(Engine engine, const char* at, Sink& sink) {
    if constexpr (Engine::template takes_over<Node>) {
        return engine.template match<Node>(at, sink);
    } else {
        return Node::op::template match<Node>(engine, at, sink);
    }
}

// How an op may take part in a run of tokens that one kernel reads.
enum class in_runs : std::uint8_t { never, around_tokens, always };

// An op that changes nothing about its one child. Other ops derive from it, and hide what they do differently.
struct basic_op {
    static constexpr bool is_call = false;
    // The values and fields below it stay there.
    static constexpr bool seals = false;
    // It may add to the report and still match.
    static constexpr bool reports = false;
    static constexpr bool calls_user = false;
    // A match ends where it started.
    static constexpr bool stays = false;
    static constexpr in_runs fuses = in_runs::never;

    template <class Scope>
    using inner_scope = Scope;
    // The types that it hands to its sink, the record members that it writes, and the pools that it fills.
    template <class Node>
    using yields = mp::mp_list<>;
    using binds = mp::mp_list<>;
    using pools = mp::mp_list<>;

    template <class Node>
    static constexpr facts describe(const facts& subject) {
        return subject;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        return run<subject_of<Node>>(engine, at, sink);
    }
};

template <class Node>
concept field_node = Node::op::seals && !mp::mp_empty<typename Node::op::binds>::value;

struct unsealed_query {
    template <class Node>
    static constexpr bool enters = !Node::op::seals;
};

struct yields_query : unsealed_query {
    template <class Node>
    using found = typename Node::op::template yields<Node>;
};

struct bindings_query : unsealed_query {
    template <class Node>
    using found = typename Node::op::binds;
};

struct pools_query : whole_tree_query {
    template <class Node>
    using found = typename Node::op::pools;
};

struct reporters_query : whole_tree_query {
    template <class Node>
    using found = found_if<Node::op::reports, void>;
};

template <class Node>
using yields_of = gather<yields_query, Node>;
template <class Node>
using bindings_of = gather<bindings_query, Node>;
template <class Node>
using pools_of = gather<pools_query, Node>;

// The type of the one value that a node can yield, or void.
template <class Node>
using sole_value_of =
    mp::mp_front<mp::mp_if_c<mp::mp_size<yields_of<Node>>::value == 1 && facts_of<Node>.most_values == 1,
                             yields_of<Node>, mp::mp_list<void>>>;

// The same, if it always does.
template <class Node>
using certain_value_of = mp::mp_if_c<facts_of<Node>.least_values == 1, sole_value_of<Node>, void>;

}  // namespace quern::detail
