#pragma once

#include <type_traits>

#include <quern/compile/alphabet.hpp>
#include <quern/compile/analysis.hpp>
#include <quern/compile/lower.hpp>

namespace quern {

/// Makes a spec of a grammar that is a variable: `quern::parse<quern::spec_of<setting_rule>>(text)`.
template <const auto& Grammar>
struct spec_of {
    static constexpr const auto& grammar = Grammar;
};

namespace detail {

template <class Alphabet>
struct unfused_numbers_query {
    template <class Node>
    static constexpr bool enters = !Alphabet::fuses(tokens_of<Node>{});
    template <class Node>
    using found = found_if<enters<Node>&& requires { Node::op::scanner_type::kind_bits; }, void>;
};

template <class Op>
struct uses_query : whole_tree_query {
    template <class Node>
    using found = found_if<std::is_same_v<typename Node::op, Op>, Node>;
};

template <class Root, class... Uses>
constexpr bool all_fused(mp::mp_list<Uses...> /*uses*/) {
    static_assert(sizeof...(Uses) != 0, "quern: this rule is not part of that grammar");
    return ((has_numbers<Uses> && !finds_any<unfused_numbers_query<alphabet_of<Root>>, Uses>) && ...);
}

}  // namespace detail

/// Whether a rule has numbers, and the vector kernels read them all. That depends on the skipper, so a rule that
/// takes its skipper from a larger grammar is asked about together with it.
///
///     static_assert(quern::fused<vertex_rule, obj::grammar>);
template <const auto& Rule, const auto& Grammar = Rule>
inline constexpr bool fused = detail::all_fused<detail::root_of<spec_of<Grammar>>>(
    detail::gather<detail::uses_query<typename detail::root_of<spec_of<Rule>>::op>,
                   detail::root_of<spec_of<Grammar>>>{});

}  // namespace quern
