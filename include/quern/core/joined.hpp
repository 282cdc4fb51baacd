#pragma once

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/list.hpp>
#include <boost/mp11/utility.hpp>

namespace quern::detail {

namespace mp = boost::mp11;

// As mp_set_union, which takes a step for each element where this takes one for each set.
template <class Set, class... Others>
struct joining {
    using type = Set;
};

template <class Set, class... Rest>
struct joining<Set, mp::mp_list<>, Rest...> : joining<Set, Rest...> {};

template <class... Members, class First, class... Others, class... Rest>
struct joining<mp::mp_list<Members...>, mp::mp_list<First, Others...>, Rest...> {
    using members = mp::mp_inherit<mp::mp_identity<Members>...>;
    template <class Other>
    using if_new = mp::mp_if_c<__is_base_of(mp::mp_identity<Other>, members), mp::mp_list<>, mp::mp_list<Other>>;
    using type = joining<mp::mp_append<mp::mp_list<Members...>, if_new<First>, if_new<Others>...>, Rest...>::type;
};

template <class First, class... Others, class... Rest>
struct joining<mp::mp_list<>, mp::mp_list<First, Others...>, Rest...>
    : joining<mp::mp_list<First, Others...>, Rest...> {};

template <class... Sets>
using joined = joining<mp::mp_list<>, Sets...>::type;

}  // namespace quern::detail
