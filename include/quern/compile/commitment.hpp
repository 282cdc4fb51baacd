#pragma once

#include <quern/compile/binding_analysis.hpp>
#include <quern/compile/dispatch.hpp>
#include <quern/compile/lookahead.hpp>
#include <quern/text/rule.hpp>
#include <quern/text/times.hpp>

namespace quern::detail {

template <fixed_string Rule>
struct uncommitted_record_in {
    static_assert(is_free_of_mistakes<rule_named<Rule>>,
                  "quern: a branch of this rule can fail after it has handed over a record; commit to it with >");
};

// Rollback cannot undo a call to the user, so no branch may mismatch after one.
template <class Session>
struct commitment {
    template <class Node>
    static constexpr bool is_handed() {
        if constexpr (rule_node<Node>) {
            return Session::template hands_over<typename Node::op::record>;
        } else {
            return false;
        }
    }

    struct handed_query : whole_tree_query {
        template <class Node>
        using found = found_if<is_handed<Node>(), void>;
    };

    template <class Node, class OpenCalls = mp::mp_list<>>
    static constexpr bool mismatches_after_handing() {
        using op = typename Node::op;
        if constexpr (mp::mp_set_contains<OpenCalls, Node>::value || !facts_of<Node>.can_mismatch) {
            return false;
        } else if constexpr (call_node<Node>) {
            return mismatches_after_handing<body_of<Node>, mp::mp_push_back<OpenCalls, Node>>();
        } else if constexpr (repeat_node<Node>) {
            return op::least > 1 && finds_any<handed_query, Node>;
        } else {
            return []<class... Steps>(mp::mp_list<Steps...>) {
                [[maybe_unused]] bool handed = false;
                bool late = false;
                ((late |= mismatches_after_handing<Steps, OpenCalls>() || (handed && facts_of<Steps>.can_mismatch),
                  handed |= !std::is_same_v<op, choice_op> && finds_any<handed_query, Steps>),
                 ...);
                return late;
            }(typename Node::children{});
        }
    }

    struct query : whole_tree_query {
        template <class Node, class... Branches>
        static constexpr bool takes_back(mp::mp_list<Branches...> /*branches*/) {
            if constexpr (lookahead_node<Node>) {
                return finds_any<handed_query, Node>;
            } else if constexpr (repeat_node<Node> || std::is_same_v<typename Node::op, choice_op>) {
                return (mismatches_after_handing<Branches>() || ...);
            } else {
                return false;
            }
        }
        template <class Node>
        using found =
            found_if<takes_back<Node>(typename Node::children{}), uncommitted_record_in<Node::scope::rule_name>>;
    };
};

}  // namespace quern::detail
