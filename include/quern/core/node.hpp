#pragma once

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/list.hpp>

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

}  // namespace quern::detail
