#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include <quern/derive/internal/probe_text.hpp>
#include <quern/derive/internal/sampling.hpp>
#include <quern/derive/term.hpp>
#include <quern/grammar.hpp>

namespace quern {
namespace detail {

template <class Node>
using is_mistake = mp::mp_bool<facts_of<Node>.is_mistake>;

// With no `Probes`, the terms have no `match_length`, and so need no parser.
template <class Spec, bool Probes>
struct modelling {
    using form = term::form;

    template <class Node>
    static constexpr const term* address_of();

    template <class Children>
    struct parts_of;
    template <class... Children>
    struct parts_of<mp::mp_list<Children...>> {
        static constexpr std::array<const term*, sizeof...(Children)> all = {address_of<Children>()...};
    };

    template <class Node>
    static constexpr auto probe_of() -> std::size_t (*)(std::string_view) {
        if constexpr (Probes) {
            return match_length<Spec, Node>;
        } else {
            return nullptr;
        }
    }

    template <class Node>
    static const term& body() {
        return *address_of<body_of<Node>>();
    }

    // Any op that is not named below is no more than its children in a row.
    template <class Node>
    static constexpr term describe(basic_op /*op*/) {
        if constexpr (foreign_node<Node>) {
            return {.kind = form::opaque, .text = "stock X3 parser", .match_length = probe_of<Node>()};
        } else {
            using plain_ops = mp::mp_list<choice_op, input_end_op, lexeme_op, new_line_op, attached_op, indented_op>;
            constexpr std::array forms = {form::choice,   form::input_end, form::lexeme,  form::new_line,
                                          form::attached, form::indented,  form::sequence};
            return {.kind = forms[mp::mp_find<plain_ops, typename Node::op>::value]};
        }
    }

    template <class Node, class Scanner>
    static constexpr term describe(token_op<Scanner> /*op*/) {
        term token{.kind = literal_scanner<Scanner> ? form::literal : form::token, .text = Scanner::name};
        token.any_case = requires { requires Scanner::any_case; };
        token.notes = notes<Scanner>;
        if constexpr (requires(dice& random) { sample(Scanner{}, random); }) {
            token.sample = sample_of<Scanner>;
        } else {
            token.match_length = probe_of<Node>();
        }
        return token;
    }

    template <class Scanner>
    static token_notes notes() {
        return notes_on(Scanner{});
    }
    template <class Scanner>
    static std::string sample_of(dice& random) {
        return sample(Scanner{}, random);
    }

    template <class Node, std::size_t Least, std::size_t Most>
    static constexpr term describe(repeat_op<Least, Most> /*op*/) {
        if (facts_of<subject_of<Node>>.is_mistake) return {};
        term repeat{.kind = form::repeat, .least = Least, .most = Most};
        if constexpr (Most > 1) repeat.item_length = probe_of<subject_of<Node>>();
        return repeat;
    }

    template <class Node, fixed_string Name, class Value>
    static constexpr term describe(rule_op<Name, Value> /*op*/) {
        return {.kind = form::rule, .text = Name.view(), .match_length = probe_of<Node>()};
    }

    template <class Node, class Called>
    static constexpr term describe(call_op<Called> /*op*/) {
        return {.kind = form::call, .body = body<Node>};
    }
    template <class Node, bool Wanted>
    static constexpr term describe(lookahead_op<Wanted> /*op*/) {
        return {.kind = Wanted ? form::ahead : form::not_ahead};
    }
    template <class Node, class Skipper>
    static constexpr term describe(skip_op<Skipper> /*op*/) {
        return {.kind = form::skip};
    }
    template <class Node, auto Predicate>
    static constexpr term describe(end_line_if_op<Predicate> /*op*/) {
        return {.kind = form::end_line_if, .ends_line = Node::op::ends_line};
    }
    template <class Node>
    static constexpr term describe(inspecting_op /*op*/) {
        return {.kind = form::checked, .match_length = probe_of<Node>()};
    }

    template <class Node>
    static constexpr term describe(operators_op /*op*/) {
        // Well within the limit on nesting.
        return {.kind = form::checked, .usual_bytes = 300, .match_length = probe_of<Node>()};
    }
    template <class Node, bool HasOperands>
    static constexpr term describe(operator_loop_op<HasOperands> /*op*/) {
        return {.kind = form::repeat, .least = 0, .most = unbounded, .usual_bytes = HasOperands ? SIZE_MAX : 0};
    }

    template <class Node>
    static auto shown_children() {
        if constexpr (std::is_same_v<typename Node::op, operators_op>) {
            return mp::mp_list<typename operator_language<Node>::type>{};
        } else {
            return mp::mp_remove_if<typename Node::children, is_mistake>{};
        }
    }

    template <class Node>
    static constexpr term complete() {
        term made = describe<Node>(typename Node::op{});
        made.parts = parts_of<decltype(shown_children<Node>())>::all;
        using skipper = typename Node::scope::skipper;
        made.spacing = spacing_of<skipper>();
        if constexpr (!std::is_void_v<skipper>)
            made.skipper = modelling<Spec, false>::template address_of<typename skipper::grammar>();
        return made;
    }

    template <class Node>
    static constexpr term term_of = complete<Node>();
};

template <class Spec, bool Probes>
template <class Node>
constexpr const term* modelling<Spec, Probes>::address_of() {
    return &term_of<Node>;
}

}  // namespace detail

/// A spec as data, for `ebnf`, `dictionary`, `railroad_page` and `generator`.
template <spec Spec>
[[nodiscard]] const term& model_of() {
    return *detail::modelling<Spec, true>::template address_of<detail::root_of<Spec>>();
}

}  // namespace quern
