#pragma once

#include <quern/compile/binding_analysis.hpp>
#include <quern/compile/commitment.hpp>
#include <quern/compile/dispatch.hpp>
#include <quern/compile/lookahead.hpp>
#include <quern/compile/sequence.hpp>
#include <quern/text/internal/op.hpp>
#include <quern/text/rule.hpp>
#include <quern/text/times.hpp>

// Mistakes in a grammar that are compile errors. Each has a template of its own, so that the compiler's message shows
// the rule's name.
namespace quern::detail {

template <class Spec>
struct undefined_rule {
    static_assert(is_free_of_mistakes<Spec>,
                  "quern: this type is named in recurse<>, but has no static constexpr member `grammar` yet");
};

template <fixed_string Rule>
struct left_recursion_in {
    static_assert(is_free_of_mistakes<rule_named<Rule>>,
                  "quern: left recursion: this rule calls itself before it consumes anything");
};

template <fixed_string Rule>
struct endless_loop_in {
    static_assert(is_free_of_mistakes<rule_named<Rule>>,
                  "quern: this rule repeats something that can match the empty text");
};

template <fixed_string Rule>
struct list_nested_in_itself_in {
    static_assert(is_free_of_mistakes<rule_named<Rule>>,
                  "quern: a quern::list cannot nest in itself; use a std::vector or a tree::value");
};

template <fixed_string Rule>
struct tree_nested_in_itself_in {
    static_assert(is_free_of_mistakes<rule_named<Rule>>,
                  "quern: this tree would be built apart inside itself; recurse to a rule that has no type");
};

struct rules_query : whole_tree_query {
    template <class Node>
    using found = found_if<rule_node<Node>, Node>;
};

// The name of the first rule in a node, or else of the rule around it.
template <class Node>
constexpr auto name_of() {
    if constexpr (finds_any<rules_query, Node>) {
        return mp::mp_front<gather<rules_query, Node>>::op::name;
    } else {
        return Node::scope::rule_name;
    }
}

// The pools that a rule opens for its own fields.
struct own_pools_query : unsealed_query {
    template <class Node>
    using found = mp::mp_if<mp::mp_empty<typename Node::op::binds>, mp::mp_list<>, typename Node::op::pools>;
};

struct opened_pools_query : whole_tree_query {
    template <class Node>
    static auto opened_by() {
        if constexpr (rule_node<Node> && Node::op::seals) {
            return mp::mp_append<typename Node::op::pools, gather<own_pools_query, subject_of<Node>>>{};
        } else {
            return mp::mp_list<>{};
        }
    }
    template <class Node>
    using found = decltype(opened_by<Node>());
};

template <class Node>
concept tree_rule = pooling<typename Node::op::record>::is_tree;

// Below the nodes that gather values of their own. Elsewhere, a tree's rule adds to the tree that is open.
struct pools_apart_query : whole_tree_query {
    template <class Node>
    static constexpr bool is_apart = Node::op::calls_user || field_node<Node>;
    template <class Node>
    using found = mp::mp_eval_if_c<!is_apart<Node>, mp::mp_list<>, gather, opened_pools_query, Node>;
};

template <class Node, class Session>
constexpr bool nests_a_list_in_itself() {
    using opened = opened_pools_query::found<Node>;
    if constexpr (mp::mp_empty<opened>::value) {
        return false;
    } else {
        using record = typename Node::op::record;
        constexpr bool builds_in_place =
            tree_rule<Node> && !Session::template hands_over<record> && !requires { Session::is_partial; };
        using inner = gather<mp::mp_if_c<builds_in_place, pools_apart_query, opened_pools_query>, subject_of<Node>>;
        return !mp::mp_empty<mp::mp_set_intersection<mp::mp_unique<opened>, inner>>::value;
    }
}

struct undefined_rules_query : whole_tree_query {
    template <class Op>
    using mistake = mp::mp_list<undefined_rule<typename Op::undefined_spec>>;
    template <class Node>
    using found = mp::mp_eval_or<mp::mp_list<>, mistake, typename Node::op>;
};

template <class Session>
struct mistakes_query : whole_tree_query {
    template <class Node>
    static auto mistake_in() {
        if constexpr (call_node<Node>) {
            if constexpr (is_left_recursive<Node>()) {
                return mp::mp_list<left_recursion_in<name_of<Node>()>>{};
            } else {
                return mp::mp_list<>{};
            }
        } else if constexpr (repeat_node<Node>) {
            return found_if<Node::op::most == unbounded && facts_of<subject_of<Node>>.empty == emptiness::possible,
                            endless_loop_in<Node::scope::rule_name>>{};
        } else if constexpr (nests_a_list_in_itself<Node, Session>()) {
            return mp::mp_if_c<tree_rule<Node>, mp::mp_list<tree_nested_in_itself_in<Node::op::name>>,
                               mp::mp_list<list_nested_in_itself_in<Node::op::name>>>{};
        } else {
            return mp::mp_list<>{};
        }
    }
    template <class Node>
    using found = decltype(mistake_in<Node>());
};

// Does not compile if the grammar has a mistake. One often leads to others, so only the first is raised.
template <class Root, class Session>
constexpr bool is_sound() {
    using misplaced_calls =
        mp::mp_eval_if_c<!Session::has_handler, mp::mp_list<>, gather, typename commitment<Session>::query, Root>;
    using mistakes = mp::mp_append<gather<undefined_rules_query, Root>, gather<mistakes_query<Session>, Root>,
                                   gather<binding_mistakes_query, Root>, misplaced_calls>;
    // Not called, or Clang would add that this function is no constant.
    if constexpr (!mp::mp_empty<mistakes>::value) static_cast<void>(&raise_mistake<mp::mp_front<mistakes>>);
    return mp::mp_empty<mistakes>::value;
}

}  // namespace quern::detail
