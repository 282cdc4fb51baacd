#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/escaped_text.hpp>

// Which values a type can hold, and how they get there.
namespace quern::detail {

template <class T>
concept growable = std::ranges::sized_range<T> && requires(T container, typename T::value_type element) {
    container.push_back(std::move(element));
    container.pop_back();
};

template <class Value, class Target>
inline constexpr bool converts_to =
    std::is_assignable_v<Target&, Value> && requires(Value value) { Target{std::move(value)}; };
// std::optional would narrow its argument in silence.
template <class Value, class Target>
inline constexpr bool converts_to<Value, std::optional<Target>> =
    std::same_as<Value, std::optional<Target>> || converts_to<Value, Target>;
// A string would take a bool for a character.
template <>
inline constexpr bool converts_to<bool, std::string> = false;
// The view would outlive the string.
template <>
inline constexpr bool converts_to<std::string, std::string_view> = false;

template <class Target>
inline constexpr bool holds_string = std::same_as<Target, std::string>;
template <template <class...> class Wrapper, class... Held>
    requires(!std::ranges::range<Wrapper<Held...>>)
inline constexpr bool holds_string<Wrapper<Held...>> = (std::same_as<Held, std::string> || ...);

template <class Value, class Target>
concept becomes_string =
    (std::same_as<Value, escaped_text> || std::same_as<Value, std::string_view>) && holds_string<Target>;

template <class Value, class Target>
inline constexpr bool fits_in = converts_to<Value, Target> || becomes_string<Value, Target>;

template <class Target, class Value>
QUERN_INLINE void assign(Target& target, Value&& value) {
    using plain = std::remove_cvref_t<Value>;
    static_assert(fits_in<plain, Target>);
    if constexpr (converts_to<plain, Target>) {
        target = std::forward<Value>(value);
    } else if constexpr (becomes_string<plain, Target>) {
        target = escaped_text(value).decoded();
    }
}

template <class Value, class Container, class Element>
constexpr bool appends_to() {
    if constexpr (fits_in<Value, Element> || requires(Value value, Container all) { value.append_to(all); }) {
        return true;
    } else if constexpr (std::ranges::range<Value>) {
        return appends_to<std::ranges::range_value_t<Value>, Container, Element>();
    } else {
        return false;
    }
}

// A value is one more element or, failing that, a range of them.
template <class Element, class Value>
QUERN_INLINE void append(auto& container, Value&& value) {
    using plain = std::remove_cvref_t<Value>;
    if constexpr (converts_to<plain, Element>) {
        container.push_back(Element{std::forward<Value>(value)});
    } else if constexpr (requires { value.append_to(container); }) {
        value.append_to(container);
    } else if constexpr (std::ranges::range<Value> && !becomes_string<plain, Element>) {
        for (auto& element : value) append<Element>(container, std::move(element));
    } else {
        Element element{};
        assign(element, value);
        container.push_back(std::move(element));
    }
}

}  // namespace quern::detail
