#pragma once

#include <type_traits>

#include <quern/text/internal/parser.hpp>

namespace quern {
namespace detail {

template <const auto& Parser>
struct referring_parser : x3::parser<referring_parser<Parser>> {
    template <class Context>
    struct attribute : x3::traits::attribute_of<std::remove_cvref_t<decltype(Parser)>, Context> {};

    template <class Iterator, class Context, class RuleContext, class Attribute>
    bool parse(Iterator& first, const Iterator& last, const Context& context, RuleContext&& rule_context,
               Attribute& value) const {
        return Parser.parse(first, last, context, rule_context, value);
    }
};

}  // namespace detail

inline namespace dsl {

/// Puts a stock X3 parser that is not `constexpr`, such as an `x3::symbols`, into a grammar: `by_reference<units>`.
template <const auto& Parser>
inline constexpr detail::referring_parser<Parser> by_reference{};

}  // namespace dsl
}  // namespace quern
