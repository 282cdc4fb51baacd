#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include <quern/derive/members.hpp>
#include <quern/text/internal/fill.hpp>
#include <quern/tree/build.hpp>

namespace quern::detail {

template <class Value, class Use>
bool offer_scalar(tree::value held, Use use);

// Offers a member as the type that its parser yields, if that loses nothing.
template <class Value, class Held>
QUERN_INLINE bool offer(const Held& held, auto use) {
    if constexpr (std::same_as<Value, Held>) {
        return use(held);
    } else if constexpr (std::same_as<Held, tree::value>) {
        return offer_scalar<Value>(held, use);
    } else if constexpr (optional_type<Held>) {
        return held.has_value() && offer<Value>(*held, use);
    } else if constexpr (variant_type<Held>) {
        return std::visit(
            [&]<class One>(const One& one) {
                // The alternative that the parser's value would go to.
                if constexpr (std::same_as<One, Value> ||
                              (!mp::mp_contains<Held, Value>::value && fits_in<Value, One>)) {
                    return offer<Value>(one, use);
                } else {
                    return false;
                }
            },
            held);
    } else if constexpr (std::convertible_to<const Held&, std::string_view> &&
                         std::constructible_from<Value, std::string_view>) {
        return use(Value(std::string_view(held)));
    } else if constexpr (std::is_arithmetic_v<Value> && std::is_arithmetic_v<Held>) {
        const auto narrowed = static_cast<Value>(held);
        const bool is_nan = std::floating_point<Value> && held != held;  // NOLINT(*-redundant-expression)
        return (static_cast<Held>(narrowed) == held || is_nan) && use(narrowed);
    } else {
        return false;
    }
}

template <class Value, class Use>
bool offer_scalar(tree::value held, Use use) {
    if constexpr (std::is_null_pointer_v<Value>) {
        return held.kind() == tree::kind::none && use(nullptr);
    } else if constexpr (std::same_as<Value, numeric>) {
        const auto as_numeric = [&](auto number) { return use(numeric(number)); };
        if (held.kind() == tree::kind::real) return offer_scalar<double>(held, as_numeric);
        return held.get<std::int64_t>() ? offer_scalar<std::int64_t>(held, as_numeric)
                                        : offer_scalar<std::uint64_t>(held, as_numeric);
    } else if constexpr (std::floating_point<Value>) {
        return held.kind() == tree::kind::real && offer<Value>(held.get<double>(), use);
    } else if constexpr (std::integral<Value> || std::same_as<Value, escaped_text>) {
        return offer<Value>(held.get<Value>(), use);
    } else {
        const std::optional<escaped_text> text = held.get<escaped_text>();
        std::string scratch;
        return text && offer<Value>(text->view(scratch), use);
    }
}

}  // namespace quern::detail
