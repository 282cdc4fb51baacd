#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <span>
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

struct compressors_query : whole_tree_query {
    template <class Node>
    using compresses = mp::mp_bool<Node::op::compresses>;
    template <class Node>
    using found = found_if<mp::mp_valid<compresses, Node>::value, void>;
};

template <class Spec>
inline constexpr bool inflates = finds_any<compressors_query, root_of<Spec>>;

template <class Spec>
struct bounds_check {
    std::string_view source;
    // Where a layout's inflated data is.
    const arena* memory;

    [[nodiscard]] bool holds_bytes(const void* first, std::size_t size) const {
        return size == 0 || lies_within(first, size, source.data(), source.size()) ||
               (inflates<Spec> && memory->holds(first, size));
    }

    template <class T>
    [[nodiscard]] bool holds(const T& value) const {
        if constexpr (mp::mp_contains<gather<made_values_query, root_of<Spec>>, T>::value) {
            return true;
        } else if constexpr (std::same_as<T, place>) {
            return inflates<Spec> || (value.offset <= source.size() && value.size <= source.size() - value.offset);
        } else if constexpr (std::same_as<T, std::string_view> || std::same_as<T, std::span<const std::byte>>) {
            return holds_bytes(value.data(), value.size());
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

/// Every diagnostic lies inside the input, and what it shows is safe on a terminal.
[[nodiscard]] inline finding check_diagnostics(const report& problems, std::string_view input) {
    for (const diagnostic& problem : problems.diagnostics()) {
        const std::string shown = to_string(problem, "input");
        if (!problem.is_in_inflated_data && problem.offset > input.size())
            return "a diagnostic lies outside the input: " + shown;
        if (std::ranges::any_of(shown, [](char byte) { return byte != '\n' && ascii::control.contains(byte); })) {
            return "a diagnostic shows a control byte: " + printable(shown);
        }
    }
    return std::nullopt;
}

/// That, and every view and place lies inside the input too.
template <spec Spec>
[[nodiscard]] finding check_bounds(const result<document_of<Spec>>& parsed) {
    if (!detail::bounds_check<Spec>{parsed.source(), &parsed.memory()}.holds(*parsed))
        return "a view or a place lies outside the input";
    return check_diagnostics(parsed, parsed.source());
}

}  // namespace quern::harness
