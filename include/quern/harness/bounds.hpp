#pragma once

#include <concepts>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <variant>

#include <quern/derive/members.hpp>
#include <quern/harness/paths.hpp>
#include <quern/text/check.hpp>
#include <quern/text/constant.hpp>

namespace quern::harness {
namespace detail {

using namespace quern::detail;

// What the user's own code yields may point anywhere.
struct made_values_query : whole_tree_query {
    template <class Node>
    using found = mp::mp_if<std::is_base_of<inspecting_op, typename Node::op>, typename Node::op::template yields<Node>,
                            mp::mp_list<>>;
};

template <class Spec>
struct bounds_check {
    std::string_view source;

    template <class T>
    [[nodiscard]] bool holds(const T& value) const {
        if constexpr (mp::mp_contains<gather<made_values_query, root_of<Spec>>, T>::value) {
            return true;
        } else if constexpr (std::same_as<T, place>) {
            return value.offset <= source.size() && value.size <= source.size() - value.offset;
        } else if constexpr (std::same_as<T, std::string_view>) {
            const std::uintptr_t offset =
                reinterpret_cast<std::uintptr_t>(value.data()) - reinterpret_cast<std::uintptr_t>(source.data());
            return value.empty() || (offset <= source.size() && value.size() <= source.size() - offset);
        } else if constexpr (std::same_as<T, escaped_text>) {
            return holds(value.spelling());
        } else if constexpr (std::same_as<T, tree::value>) {
            return holds(value.cells());
        } else if constexpr (std::same_as<T, tree::cell>) {
            return holds(tree::value(&value).template get<escaped_text>());
        } else if constexpr (variant_type<T>) {
            return std::visit([&](const auto& held) { return holds(held); }, value);
        } else if constexpr (record_in<T, Spec>) {
            return [&]<class... Members>(mp::mp_list<Members...>) {
                return (holds(Members::in(value)) && ...);
            }(members_of<Spec, T>{});
        } else if constexpr (std::ranges::range<T>) {
            return std::ranges::all_of(value, [&](const auto& element) { return holds(element); });
        } else if constexpr (optional_type<T>) {
            return !value || holds(*value);
        } else {
            return true;
        }
    }
};

}  // namespace detail

/// Every view, place and diagnostic lies inside the input, and what a diagnostic shows is safe on a terminal.
template <spec Spec>
[[nodiscard]] finding check_bounds(const result<document_of<Spec>>& parsed) {
    if (!detail::bounds_check<Spec>{parsed.source()}.holds(*parsed)) return "a view or a place lies outside the input";
    for (const diagnostic& problem : parsed.diagnostics()) {
        const std::string shown = to_string(problem, "input");
        if (problem.offset > parsed.source().size()) return "a diagnostic lies outside the input: " + shown;
        if (std::ranges::any_of(shown, [](char byte) { return byte != '\n' && ascii::control.contains(byte); })) {
            return "a diagnostic shows a control byte: " + printable(shown);
        }
    }
    return std::nullopt;
}

}  // namespace quern::harness
