#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <quern/compile/sequence.hpp>
#include <quern/simd/token_table.hpp>
#include <quern/text/skip.hpp>
#include <quern/text/terminal.hpp>

// Finds the runs in a grammar: stretches with no choice in them, made of numbers and one-byte marks such as brackets.
namespace quern::detail {

// A mark must never be part of a number.
inline constexpr byte_set possible_separators = ascii::all - ascii::word - byte_set("+-.");
inline constexpr byte_set possible_marks = possible_separators - byte_set::range(0, simd::token_kind::first_byte - 1);

template <class Scanner>
concept number_scanner = Scanner::fuses;

template <class Scanner>
concept mark_scanner = literal_scanner<Scanner> && Scanner::is_one_byte && possible_marks.includes(Scanner::first);

// With no skipper, the token must touch the one before it.
template <class Scanner, class Skipper>
struct run_token {
    using scanner = Scanner;
    using skipper = Skipper;
};

struct no_run {};

template <class Node>
struct run_of_node;

// The `run_token`s of a node, or `no_run`.
template <class Node>
using tokens_of = typename run_of_node<Node>::type;

template <class Node>
concept run_node = !std::is_same_v<tokens_of<Node>, no_run>;

// Zero for a node that is not a run.
template <class Node>
inline constexpr std::size_t run_length = mp::mp_eval_or<mp::mp_size_t<0>, mp::mp_size, tokens_of<Node>>::value;

template <class Node, class... Children>
auto join_tokens(mp::mp_list<Children...> /*children*/) {
    if constexpr (!(run_node<Children> && ...)) {
        return no_run{};
    } else {
        using tokens = mp::mp_append<tokens_of<Children>...>;
        constexpr std::size_t count = mp::mp_size<tokens>::value;
        if constexpr (count > simd::token_table::longest_run || (count == 0 && Node::op::fuses != in_runs::always)) {
            return no_run{};
        } else if constexpr (std::is_same_v<typename Node::op, lexeme_op>) {
            using first = run_token<typename mp::mp_front<tokens>::scanner, typename Node::scope::skipper>;
            return mp::mp_replace_front<tokens, first>{};
        } else {
            return tokens{};
        }
    }
}

template <class Node>
auto find_tokens() {
    if constexpr (token_node<Node>) {
        using scanner = typename Node::op::scanner_type;
        return mp::mp_if_c<number_scanner<scanner> || mark_scanner<scanner>,
                           mp::mp_list<run_token<scanner, typename Node::scope::skipper>>, no_run>{};
    } else if constexpr (Node::op::fuses == in_runs::never) {
        return no_run{};
    } else {
        return join_tokens<Node>(typename Node::children{});
    }
}

template <class Node>
struct run_of_node {
    using type = decltype(find_tokens<Node>());
};

// A sequence that is not one run, with each stretch of its steps that is one made into a step of its own.
template <class Node, class Op = typename Node::op, class Steps = typename Node::children>
struct regrouping {
    using type = Node;
};

template <class Node, class... Steps>
    requires(!run_node<Node> && ((run_node<Steps> ? 1 : 0) + ...) > 1)
struct regrouping<Node, sequence_op, mp::mp_list<Steps...>> {
    using empty_sequence = node<sequence_op, typename Node::scope>;
    static constexpr std::size_t too_long = simd::token_table::longest_run + 1;

    struct bounds {
        std::array<std::size_t, sizeof...(Steps) + 1> starts{};
        std::size_t count = 0;
    };

    static constexpr bounds groups = [] {
        bounds found;
        std::size_t step = 0;
        std::size_t tokens = too_long;
        for (const std::size_t length : {(run_node<Steps> ? run_length<Steps> : too_long)...}) {
            tokens += length;
            if (tokens >= too_long) {
                found.starts[found.count++] = step;
                tokens = length;
            }
            ++step;
        }
        found.starts[found.count] = step;
        return found;
    }();

    template <std::size_t Group, std::size_t Size = groups.starts[Group + 1] - groups.starts[Group],
              class Part = mp::mp_take_c<mp::mp_drop_c<mp::mp_list<Steps...>, groups.starts[Group]>, Size>>
    using group = mp::mp_if_c<Size == 1, mp::mp_front<Part>, mp::mp_append<empty_sequence, Part>>;

    template <std::size_t... Groups>
    static mp::mp_push_back<empty_sequence, group<Groups>...> make(std::index_sequence<Groups...>);

    using type = decltype(make(std::make_index_sequence<groups.count>{}));
};

template <class Node>
using regrouped = typename regrouping<Node>::type;

}  // namespace quern::detail
