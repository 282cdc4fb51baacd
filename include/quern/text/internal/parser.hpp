#pragma once

#include <type_traits>

#include <quern/text/internal/op.hpp>
#include <quern/text/internal/x3.hpp>

// The X3 parsers that users combine. They only carry an op in their type; compile/lower.hpp reads it out.
namespace quern::detail {

// Defined in compile/x3_bridge.hpp.
template <class Parser>
struct x3_bridge;

template <class Derived, class Base>
struct x3_face : Base {
    using Base::Base;

    template <class Context>
    struct attribute {
        using type = typename x3_bridge<Derived>::attribute;
    };

    template <class Iterator, class Context, class RuleContext, class Attribute>
    bool parse(Iterator& first, const Iterator& last, const Context& context, RuleContext&& /*rule_context*/,
               Attribute& value) const {
        return x3_bridge<Derived>::parse(this->derived(), first, last, context, value);
    }
};

template <class Op>
struct leaf : x3_face<leaf<Op>, x3::parser<leaf<Op>>> {};

struct no_argument {};

template <class Op, class Subject, class Argument = no_argument>
struct directive
    : x3_face<directive<Op, Subject, Argument>, x3::unary_parser<Subject, directive<Op, Subject, Argument>>> {
    constexpr directive(const Subject& subject, const Argument& argument)
        : directive::x3_face(subject), argument(argument) {}

    Argument argument;
};

}  // namespace quern::detail

namespace quern {

/// An X3 parser, or a literal such as `'('` that X3 makes one of.
template <class T>
concept expression = requires { typename x3::extension::as_parser<T>::value_type; };

namespace detail {

template <expression T>
using parser_for = typename x3::extension::as_parser<T>::value_type;

// What stands before the brackets of `name[subject]`.
template <class Op, class Argument = no_argument>
struct directive_maker {
    Argument argument{};

    template <expression Subject>
    constexpr directive<Op, parser_for<Subject>, Argument> operator[](const Subject& subject) const {
        return {x3::as_parser(subject), argument};
    }
};

}  // namespace detail
}  // namespace quern
