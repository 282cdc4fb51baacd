#pragma once

#include <concepts>
#include <optional>
#include <variant>

#include <quern/compile/lower.hpp>
#include <quern/text/rule.hpp>

// A grammar knows the members of its records, so documents can be walked with no help from their types.
namespace quern::detail {

template <class Record>
struct members_query : whole_tree_query {
    template <class Node>
    static auto bound_by() {
        if constexpr (requires { requires std::same_as<typename Node::op::record, Record>; }) {
            return bindings_of<subject_of<Node>>{};
        } else {
            return mp::mp_list<>{};
        }
    }
    template <class Node>
    using found = decltype(bound_by<Node>());
};

// The bindings of all the rules of a spec that build a `Record`.
template <class Spec, class Record>
using members_of = gather<members_query<Record>, root_of<Spec>>;

template <class T, class Spec>
concept record_in = std::is_class_v<T> && !mp::mp_empty<members_of<Spec, T>>::value;

template <class T>
concept optional_type = mp::mp_similar<T, std::optional<int>>::value;

template <class T>
concept variant_type = mp::mp_similar<T, std::variant<int>>::value;

}  // namespace quern::detail
