#pragma once

#include <cstddef>

#include <boost/mp11/set.hpp>

#include <quern/core/joined.hpp>
#include <quern/core/node.hpp>

// The one traversal: the set of all that a query finds in a tree, in the order that it is first met. For each node,
// `Query::found<Node>` is a list of findings, and `Query::enters<Node>` says whether to look below it.
namespace quern::detail {

template <bool Wanted, class Finding>
using found_if = mp::mp_if_c<Wanted, mp::mp_list<Finding>, mp::mp_list<>>;

// Keeps the place of what will be found in a call's body.
template <class Call>
struct place_for {
    using call = Call;
};

// Not mp_find_if, which is a fold, and Clang limits how long those are.
template <class... Findings>
constexpr std::size_t first_place_in(mp::mp_list<Findings...> /*found*/) {
    constexpr bool is_place[] = {mp::mp_similar<Findings, place_for<void>>::value..., true};
    std::size_t index = 0;
    while (!is_place[index]) ++index;
    return index;
}

// What is found short of any call. It does not depend on the way there, so the compiler works it out once.
template <class Query, class Node,
          class Children = mp::mp_if_c<Query::template enters<Node>, typename Node::children, mp::mp_list<>>>
struct gathering;

template <class Query, class Node, class... Children>
struct gathering<Query, Node, mp::mp_list<Children...>> {
    using type = joining<typename Query::template found<Node>,
                         found_if<call_node<Node> && Query::template enters<Node>, place_for<Node>>,
                         typename gathering<Query, Children>::type...>::type;
};

// Fills the first place that is kept, until none is left. Each call is followed once.
// The search is qualified, or its lookup would instantiate the findings, and raise those that are mistakes.
template <class Query, class Found, class Followed, std::size_t Place = detail::first_place_in(Found{})>
struct filling_in {
    using type = Found;
};

template <class Query, class Found, class Followed, std::size_t Place>
    requires(Place < mp::mp_size<Found>::value)
struct filling_in<Query, Found, Followed, Place> {
    using followed = mp::mp_push_back<Followed, mp::mp_at_c<Found, Place>>;
    using body = body_of<typename mp::mp_back<followed>::call>;
    using filled =
        joined<mp::mp_take_c<Found, Place>, mp::mp_set_difference<typename gathering<Query, body>::type, followed>,
               mp::mp_drop_c<Found, Place + 1>>;
    using type = filling_in<Query, filled, followed>::type;
};

template <class Query, class Node>
using gather = filling_in<Query, typename gathering<Query, Node>::type, mp::mp_list<>>::type;

template <class Query, class Node>
inline constexpr bool finds_any = !mp::mp_empty<gather<Query, Node>>::value;

struct whole_tree_query {
    template <class Node>
    static constexpr bool enters = true;
};

struct calls_query : whole_tree_query {
    template <class Node>
    using found = found_if<call_node<Node>, Node>;
};

}  // namespace quern::detail
