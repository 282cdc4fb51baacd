#pragma once

#include <concepts>
#include <optional>
#include <variant>

#include <quern/compile/lower.hpp>
#include <quern/text/rule.hpp>

// A grammar knows the members of its records, so documents can be walked with no help from their types.
namespace quern::detail {

// A rule that builds a `Record` from fields rather than from a value.
template <class Node, class Record>
concept builder_of = rule_of<Node, Record> && !finds_any<yields_query, subject_of<Node>>;

template <class Record>
struct builders_query : whole_tree_query {
    template <class Node>
    using found = found_if<builder_of<Node, Record>, Node>;
};

template <class T, class Spec>
concept record_in = std::is_class_v<T> && finds_any<builders_query<T>, root_of<Spec>>;

template <class Rule>
using bound_by = bindings_of<subject_of<Rule>>;

template <class Spec, class Record>
using members_of = mp::mp_apply<joined, mp::mp_transform<bound_by, gather<builders_query<Record>, root_of<Spec>>>>;

template <class T>
concept optional_type = mp::mp_similar<T, std::optional<int>>::value;

template <class T>
concept variant_type = mp::mp_similar<T, std::variant<int>>::value;

}  // namespace quern::detail
