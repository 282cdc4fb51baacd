#pragma once

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/list.hpp>
#include <boost/mp11/set.hpp>

namespace quern::detail {

namespace mp = boost::mp11;

// A lowered grammar is a tree of these types. `Op` says what a node does, and `Scope` what surrounds it.
template <class Op, class Scope, class... Children>
struct node {
    using op = Op;
    using scope = Scope;
    using children = mp::mp_list<Children...>;
};

template <class Node>
using subject_of = mp::mp_front<typename Node::children>;

// A call has no children, or a recursive grammar would be an endless type. Its body is found on demand.
template <class Node>
concept call_node = Node::op::is_call;

template <class Node>
struct call_body {
    using type = typename Node::op::template body<typename Node::scope>;
};

template <class Node>
using body_of = typename call_body<Node>::type;

// The one traversal: the set of all that a query finds in a tree. For each node, `Query::found<Node>` is a list of
// findings, and `Query::enters<Node>` says whether to look below it.
template <class Query, class Node, class OpenCalls = mp::mp_list<>>
struct gathering;

// As mp_set_union, which takes a step for each element where this takes one in all.
template <class Set, class Other>
struct joining;

template <class... Members, class... Others>
struct joining<mp::mp_list<Members...>, mp::mp_list<Others...>> {
    using members = mp::mp_inherit<mp::mp_identity<Members>...>;
    using type = mp::mp_append<mp::mp_list<Members...>, mp::mp_if_c<__is_base_of(mp::mp_identity<Others>, members),
                                                                    mp::mp_list<>, mp::mp_list<Others>>...>;
};

template <class Set, class Other>
using joined = typename joining<Set, Other>::type;

template <class Query, class OpenCalls, class Found, class Nodes>
struct gathering_from;

template <class Query, class OpenCalls, class Found, class... Nodes>
struct gathering_from<Query, OpenCalls, Found, mp::mp_list<Nodes...>> {
    using type = mp::mp_fold<mp::mp_list<typename gathering<Query, Nodes, OpenCalls>::type...>, Found, joined>;
};

template <class Query, class Node, class OpenCalls>
struct gathering : gathering_from<Query, OpenCalls, typename Query::template found<Node>,
                                  mp::mp_if_c<Query::template enters<Node>, typename Node::children, mp::mp_list<>>> {};

template <class Query, call_node Node, class OpenCalls>
struct gathering<Query, Node, OpenCalls>
    : gathering_from<Query, mp::mp_push_back<OpenCalls, Node>, typename Query::template found<Node>,
                     mp::mp_if_c<Query::template enters<Node> && !mp::mp_set_contains<OpenCalls, Node>::value,
                                 mp::mp_list<body_of<Node>>, mp::mp_list<>>> {};

template <class Query, class Node>
using gather = typename gathering<Query, Node>::type;

template <class Query, class Node>
inline constexpr bool finds_any = !mp::mp_empty<gather<Query, Node>>::value;

template <bool Wanted, class Finding>
using found_if = mp::mp_if_c<Wanted, mp::mp_list<Finding>, mp::mp_list<>>;

struct whole_tree_query {
    template <class Node>
    static constexpr bool enters = true;
};

struct calls_query : whole_tree_query {
    template <class Node>
    using found = found_if<call_node<Node>, void>;
};

}  // namespace quern::detail
