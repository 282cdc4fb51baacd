#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>

#include <quern/core/gather.hpp>
#include <quern/text/internal/expectation.hpp>
#include <quern/text/internal/facts.hpp>

// Facts are folded up the tree. Those of a call depend on themselves, so they are found in rounds: each describes every
// body by what the round before knew of its calls, until nothing changes.
namespace quern::detail {

template <class Node, class... Children>
constexpr facts describe_node(mp::mp_list<Children...> children);

template <class Node>
inline constexpr facts facts_of = describe_node<Node>(typename Node::children{});

// `Counted` is the one call that `left_calls` counts, or void for all.
template <class Node, std::size_t Round, class Counted, class Children = typename Node::children>
inline constexpr facts facts_in_round = facts_of<Node>;

template <class Node, std::size_t Round, class Counted, class... Children>
    requires(!call_node<Node> && finds_any<calls_query, Node>)
inline constexpr facts facts_in_round<Node, Round, Counted, mp::mp_list<Children...>> =
    Node::op::template describe<Node>(facts_in_round<Children, Round, Counted>...);

template <call_node Call, std::size_t Round, class Counted>
inline constexpr facts facts_in_round<Call, Round, Counted, mp::mp_list<>> = [] {
    // It starts with nothing that is known yet, and may do anything after that.
    facts body{.empty = emptiness::never,
               .can_mismatch = true,
               .has_effect = true,
               .mismatches_after_effect = true,
               .most_values = unbounded};
    if constexpr (Round != 0) body = facts_in_round<body_of<Call>, Round - 1, Counted>;
    if (std::same_as<Counted, void> || std::same_as<Counted, Call>) ++body.left_calls;
    body.weight = 1;
    return body;
}();

template <class Call, std::size_t Round, class Counted>
inline constexpr bool is_settled = facts_in_round<Call, Round, Counted> == facts_in_round<Call, Round - 1, Counted>;

// A left-recursive grammar never settles. A round for each call shows which match nothing, and as many more close any
// cycle.
template <class Call, class Counted = void, std::size_t Round = 1, class... Calls>
constexpr facts settled_facts(mp::mp_list<Calls...> reached) {
    if constexpr ((is_settled<Calls, Round, Counted> && ...) || Round > 2 * sizeof...(Calls)) {
        return facts_in_round<Call, Round, Counted>;
    } else {
        return settled_facts<Call, Counted, Round + 1>(reached);
    }
}

template <class Node, class... Children>
constexpr facts describe_node(mp::mp_list<Children...> /*children*/) {
    if constexpr (call_node<Node>) {
        return settled_facts<Node>(gather<calls_query, Node>{});
    } else {
        return Node::op::template describe<Node>(facts_of<Children>...);
    }
}

template <call_node Call>
constexpr bool is_left_recursive() {
    using reached = gather<calls_query, Call>;
    // Such a chain has a cycle, though this call may only lead to it.
    if constexpr (facts_of<Call>.left_calls > mp::mp_size<reached>::value) {
        return settled_facts<Call, Call>(reached{}).left_calls > 1;
    } else {
        return false;
    }
}

template <class Node>
inline constexpr auto labels_of = [] {
    std::array<label, facts_of<Node>.label_count> labels{};
    std::copy_n(facts_of<Node>.labels.begin(), labels.size(), labels.begin());
    return labels;
}();

template <class Node>
inline constexpr expectation expectation_of{Node::scope::rule, labels_of<Node>};

}  // namespace quern::detail
