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

    // The nodes that can mismatch after they have handed over a record.
    struct late_mismatches_query {
        template <class Node>
        static constexpr bool enters = facts_of<Node>.can_mismatch && !repeat_node<Node>;

        template <class Node, class... Steps>
        static constexpr bool is_late(mp::mp_list<Steps...> /*steps*/) {
            if constexpr (!facts_of<Node>.can_mismatch || std::is_same_v<typename Node::op, choice_op>) {
                return false;
            } else if constexpr (repeat_node<Node>) {
                return Node::op::least > 1 && finds_any<handed_query, Node>;
            } else {
                [[maybe_unused]] bool handed = false;
                bool late = false;
                ((late |= handed && facts_of<Steps>.can_mismatch, handed |= finds_any<handed_query, Steps>), ...);
                return late;
            }
        }
        template <class Node>
        using found = found_if<is_late<Node>(typename Node::children{}), void>;
    };

    struct query : whole_tree_query {
        template <class Node, class... Branches>
        static constexpr bool takes_back(mp::mp_list<Branches...> /*branches*/) {
            if constexpr (lookahead_node<Node>) {
                return finds_any<handed_query, Node>;
            } else if constexpr (repeat_node<Node> || std::is_same_v<typename Node::op, choice_op>) {
                return (finds_any<late_mismatches_query, Branches> || ...);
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
