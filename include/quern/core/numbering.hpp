#pragma once

#include <cstddef>
#include <utility>

#include <quern/core/gather.hpp>

// A node's type spells out all that is below it, which makes symbols, debug information and compile errors enormous.
// `numbered<Tree, 17>` has the same members under a short name. Equal nodes get one number, and so share their code.
namespace quern::detail {

struct nodes_query : whole_tree_query {
    template <class Node>
    using found = mp::mp_list<Node>;
};

template <std::size_t Number, class Node>
struct table_entry {};

template <class Numbers, class Nodes>
struct table_entries;

template <std::size_t... Numbers, class... Nodes>
struct table_entries<std::index_sequence<Numbers...>, mp::mp_list<Nodes...>> : table_entry<Numbers, Nodes>... {};

template <class Nodes>
using entries_for = table_entries<std::make_index_sequence<mp::mp_size<Nodes>::value>, Nodes>;

template <class Tree>
struct node_table : entries_for<gather<nodes_query, typename Tree::root>> {};

// Deduction searches the bases, which the compiler does far faster than any metafunction.
template <std::size_t Number, class Node>
Node node_in(table_entry<Number, Node>*);
template <class Node, std::size_t Number>
mp::mp_size_t<Number> number_in(table_entry<Number, Node>*);

template <class Tree, std::size_t Number>
struct numbered;

template <class Tree>
struct numbering {
    template <class Node>
    struct of {
        using type = numbered<Tree, decltype(number_in<Node>(static_cast<node_table<Tree>*>(nullptr)))::value>;
    };
    template <class Node>
    using fn = typename of<Node>::type;
};

template <class Tree, std::size_t Number>
struct numbered {
    using spelled_out = decltype(node_in<Number>(static_cast<node_table<Tree>*>(nullptr)));
    using op = typename spelled_out::op;
    using scope = typename spelled_out::scope;
    using children = mp::mp_transform_q<numbering<Tree>, typename spelled_out::children>;
};

template <class Tree, std::size_t Number>
struct call_body<numbered<Tree, Number>> {
    using type = typename numbering<Tree>::template fn<body_of<typename numbered<Tree, Number>::spelled_out>>;
};

}  // namespace quern::detail
