#pragma once

#include <concepts>
#include <ranges>
#include <tuple>
#include <type_traits>

#include <quern/core/compile_error.hpp>
#include <quern/text/internal/fill.hpp>
#include <quern/text/rule.hpp>

// Values that do not fit where a grammar puts them.
namespace quern::detail {

template <class Where, class Target, class Value>
struct value_does_not_fit {
    static_assert(is_free_of_mistakes<Where>,
                  "quern: the type of this field or rule cannot hold the value that its parser yields");
};

template <class Where>
struct several_values_for {
    static_assert(is_free_of_mistakes<Where>,
                  "quern: this parser can yield several values; bind it to a quern::list or a std::vector");
};

template <class Where>
struct wrong_count_for {
    static_assert(is_free_of_mistakes<Where>, "quern: a std::array needs exactly one value for each of its elements");
};

template <class Where>
struct no_value_for {
    static_assert(is_free_of_mistakes<Where>, "quern: the parser of this field yields no value");
};

template <class Where, class Value>
struct unbound_value_in {
    static_assert(is_free_of_mistakes<Where>,
                  "quern: this value has nowhere to go; bind it with field<> or drop it with omit[]");
};

template <class Where, class Binding>
struct foreign_field_in {
    static_assert(is_free_of_mistakes<Where>, "quern: this field is not a member of its rule's type");
};

template <class Where>
struct list_of_owners {
    static_assert(is_free_of_mistakes<Where>,
                  "quern: a list holds plain data only; use std::vector for elements that own memory");
};

// By the cases of `fill`.
template <class Where, class T, class Subject, class... Values>
auto misfits(mp::mp_list<Values...> /*values*/) {
    constexpr const facts& subject = facts_of<Subject>;
    if constexpr (stored_view<T> || (pooled<T> && !std::ranges::range<T>)) {
        return mp::mp_list<>{};
    } else if constexpr (pooled<T> || growable<T>) {
        using element = std::ranges::range_value_t<T>;
        return mp::mp_append<found_if<pooled<T> && !std::is_trivially_copyable_v<element>, list_of_owners<Where>>,
                             found_if<!appends_to<Values, T, element>(), value_does_not_fit<Where, T, Values>>...>{};
    } else if constexpr (fills_elements<T, Subject>) {
        constexpr bool is_exact =
            subject.least_values == std::tuple_size_v<T> && subject.most_values == subject.least_values;
        return mp::mp_append<
            found_if<!is_exact, wrong_count_for<Where>>,
            found_if<!fits_in<Values, typename T::value_type>, value_does_not_fit<Where, T, Values>>...>{};
    } else {
        return mp::mp_append<found_if<(subject.most_values > 1), several_values_for<Where>>,
                             found_if<!fits_in<Values, T>, value_does_not_fit<Where, T, Values>>...>{};
    }
}

template <class Where, class Record, class... Bindings, class... Values>
auto record_misfits(mp::mp_list<Bindings...> /*bindings*/, mp::mp_list<Values...> /*values*/) -> mp::mp_append<
    found_if<!std::derived_from<Record, typename Bindings::record>, foreign_field_in<Where, Bindings>>...,
    mp::mp_list<unbound_value_in<Where, Values>...>>;

struct binding_mistakes_query : whole_tree_query {
    template <class Node>
    static auto mistakes_in() {
        using op = typename Node::op;
        if constexpr (!op::seals) {
            return mp::mp_list<>{};
        } else if constexpr (rule_node<Node>) {
            using body = subject_of<Node>;
            if constexpr (finds_any<bindings_query, body>) {
                return decltype(record_misfits<rule_named<op::name>, typename op::record>(bindings_of<body>{},
                                                                                          yields_of<body>{})){};
            } else {
                return misfits<rule_named<op::name>, typename op::record, body>(yields_of<body>{});
            }
        } else if constexpr (!mp::mp_empty<typename op::binds>::value) {
            using member = mp::mp_front<typename op::binds>;
            if constexpr (finds_any<yields_query, subject_of<Node>>) {
                return misfits<member, typename member::type, subject_of<Node>>(yields_of<subject_of<Node>>{});
            } else {
                return mp::mp_list<no_value_for<member>>{};
            }
        } else {
            return mp::mp_list<>{};
        }
    }
    template <class Node>
    using found = decltype(mistakes_in<Node>());
};

}  // namespace quern::detail
