#pragma once

#include <string_view>
#include <type_traits>

#include <quern/derive/internal/probe_text.hpp>

// Asks the parser whether it would take a piece of written text for something else.
namespace quern::detail {

// Free text that is not checked by the token that it is written as.
struct unchecked_text_query {
    template <class Node>
    static constexpr bool enters = !(rule_node<Node> && Node::op::seals) && !call_node<Node>;
    template <class Node>
    using found = found_if<std::is_same_v<typename Node::op, raw_op> || lookahead_node<Node>, void>;
};

// Parsing larger parts again at every level would take a second parser, and quadratic time.
template <class Node>
inline constexpr bool is_small = !finds_any<pools_query, Node> && !finds_any<calls_query, Node>;

// Whether a node matches at the start of some text, or has an error there.
template <class Spec, class Node>
bool claims(std::string_view text) {
    return match_length<Spec, node<lookahead_op<false>, outermost_scope, Node>>(text) == no_match;
}

// Whether `Rival`, which a parser tries first, takes the text that was written for `Node`.
template <class Spec, class Rival, class Node>
bool steals([[maybe_unused]] std::string_view text) {
    if constexpr (facts_of<Rival>.first.overlaps(facts_of<Node>.first) && is_small<Rival> &&
                  !facts_of<Rival>.is_mistake) {
        return claims<Spec, Rival>(text);
    } else {
        return false;
    }
}

}  // namespace quern::detail
