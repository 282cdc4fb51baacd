#pragma once

#include <type_traits>

#include <quern/compile/token_run.hpp>
#include <quern/simd/token_table.hpp>

// Derives from a grammar how the kernel splits its text, and which runs the result can stand for.
namespace quern::detail {

struct scanners_query : whole_tree_query {
    template <class Node>
    static auto scanner_of() {
        if constexpr (token_node<Node>) {
            return mp::mp_list<typename Node::op::scanner_type>{};
        } else {
            return mp::mp_list<>{};
        }
    }
    template <class Node>
    using found = decltype(scanner_of<Node>());
};

template <class Scanner>
using is_number = mp::mp_bool<number_scanner<Scanner>>;

template <class Node>
concept has_numbers = mp::mp_any_of<gather<scanners_query, Node>, is_number>::value;

// The skippers that run before numbers.
struct number_skippers_query : whole_tree_query {
    template <class Node, class Skipper = typename Node::scope::skipper>
    static constexpr bool skips_to_number = requires {
        requires !std::is_void_v<Skipper> && (token_node<Node> || std::is_same_v<typename Node::op, lexeme_op>);
        requires has_numbers<Node>;
    };
    template <class Node>
    using found = found_if<skips_to_number<Node>, typename Node::scope::skipper>;
};

template <class Scanners, class Skippers>
struct alphabet;

template <class... Scanners, class... Skippers>
struct alphabet<mp::mp_list<Scanners...>, mp::mp_list<Skippers...>> {
    template <class Scanner>
    static constexpr byte_set glued_to_numbers() {
        if constexpr (number_scanner<Scanner>) {
            return Scanner::syntax.not_before;
        } else {
            return {};
        }
    }

    static constexpr bool has_runs = (number_scanner<Scanners> || ...);
    static constexpr byte_set separators = (possible_separators - ... - glued_to_numbers<Scanners>());
    static constexpr byte_set blanks = sizeof...(Skippers) == 0 ? byte_set{} : (separators & ... & Skippers::blanks);
    static constexpr byte_set marks =
        ((ascii::space | ... | (mark_scanner<Scanners> ? Scanners::first : byte_set{})) & separators) - blanks;
    static constexpr simd::token_classes classes{blanks, marks};

    // Whether the kernel's token is sure to be what the skipper and the scanner would have found.
    template <class Scanner, class Skipper>
    static constexpr bool agrees_on(run_token<Scanner, Skipper> /*token*/) {
        if constexpr (!std::is_void_v<Skipper>) {
            if (!Skipper::blanks.includes(blanks)) return false;
            if (Scanner::first.overlaps(Skipper::skipped)) return false;
        }
        return number_scanner<Scanner> || marks.includes(Scanner::first);
    }

    // Marks alone are quicker to compare than to look up.
    template <class... Tokens>
    static constexpr bool fuses(mp::mp_list<Tokens...> /*run*/) {
        return (number_scanner<typename Tokens::scanner> || ...) && (agrees_on(Tokens{}) && ...);
    }
    static constexpr bool fuses(no_run /*run*/) { return false; }
};

template <class Root>
using alphabet_of = alphabet<gather<scanners_query, Root>, gather<number_skippers_query, Root>>;

}  // namespace quern::detail
