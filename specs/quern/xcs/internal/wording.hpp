#pragma once

#include <concepts>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>

#include <quern/core/printable.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs::detail {

using quern::detail::quoted_briefly;
using quern::detail::refusal;

template <value_type T>
std::string type_name() {
    if constexpr (std::same_as<T, std::vector<variant>>) {
        return "list";
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        return "list of " + quern::detail::counted(std::tuple_size_v<T>, type_name<typename T::value_type>());
    } else if constexpr (list_type<T>) {
        const std::string item = type_name<typename T::value_type>();
        return "list of " + (item.starts_with("list") ? "lists" + item.substr(4) : item + 's');
    } else if constexpr (std::integral<T>) {
        return std::same_as<T, bool> ? "boolean" : "integer";
    } else {
        return std::floating_point<T> ? "number" : std::same_as<T, std::string> ? "string" : "value";
    }
}

inline std::string shown(const variant& value) {
    constexpr std::size_t longest = 64;
    const result<std::string> text = value.spelling();
    if (!text) return std::string(to_string(value.kind())) + " that XCS cannot spell";
    return text->size() > longest ? text->substr(0, longest) + "..." : *text;
}

// "expected an integer for 'count', found 2.5"
template <value_type T>
std::string misfit(std::string_view name, const variant& given) {
    const std::string type = type_name<T>();
    std::string wanted = (type.starts_with('i') ? "an " : "a ") + type;
    if constexpr (std::integral<T> && !std::same_as<T, bool>) {
        using range = std::numeric_limits<T>;
        if (given.kind() == tree::kind::integer)
            wanted += " from " + std::to_string(range::min()) + " to " + std::to_string(range::max());
    }
    return "expected " + wanted + (name.empty() ? "" : " for " + quoted_briefly(name)) + ", found " + shown(given);
}

}  // namespace quern::xcs::detail
