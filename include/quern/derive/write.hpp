#pragma once

#include <algorithm>
#include <string>
#include <type_traits>
#include <utility>

#include <quern/derive/equal.hpp>
#include <quern/derive/internal/emitter.hpp>
#include <quern/parse.hpp>

namespace quern {
namespace detail {

inline std::string why_refused(const refusal_cause& cause, const limits& bounds) {
    if (cause.is_too_deep) return "nesting is deeper than the limit of " + std::to_string(bounds.nesting);
    const std::string what = cause.value.empty() ? "the values" : in_quotes(cause.value);
    return "this format has no way to write " + what + (cause.rule.empty() ? "" : " in " + std::string(cause.rule));
}

struct unwritable_query {
    template <class Node>
    static constexpr bool enters = !lookahead_node<Node> && !std::is_same_v<typename Node::op, raw_op>;

    template <class Scanner>
    static constexpr bool has_spelling(token_op<Scanner> /*op*/) {
        return requires(text_buffer& out, const typename Scanner::value_type& value) { spell(Scanner{}, out, value); };
    }
    template <class Value, auto Function, class Inverse>
    static constexpr bool has_spelling(transform_op<Value, Function, Inverse> /*op*/) {
        return !std::is_null_pointer_v<typename Inverse::value_type>;
    }
    template <class Op>
    static constexpr bool has_spelling(Op /*op*/) {
        return !requires { typename Op::foreign_parser; };
    }

    template <class Node>
    using found = found_if<!has_spelling(typename Node::op{}), void>;
};

}  // namespace detail

/// A spec with no stock X3 parser, no transform that lacks its inverse, and no scanner that lacks `write`.
template <class Spec>
concept writable = spec<Spec> && !detail::finds_any<detail::unwritable_query, detail::root_of<Spec>>;

/// The text of a document. It has been read back and found equal, so no value can change the structure around it: a
/// document that the format cannot hold gives an error and no text.
///
///     if (const auto text = quern::write<quern::quake::map>(document)) std::cout << *text;
template <spec Spec>
result<std::string> write(const document_of<Spec>& document, const limits& bounds = {}) {
    using root = detail::root_of<Spec>;
    const auto refusal = [](const std::string& why) { return result<std::string>(detail::refusal("unwritable", why)); };
    detail::refusal_cause cause;
    // A call may be tried, and found not to fit, one level past the limit. Reading back holds the text to the limit.
    detail::emitter<Spec> writer{{}, cause, std::max(bounds.nesting, bounds.nesting + 1)};
    detail::slot_source<document_of<Spec>> source{&document};
    if (!writer.template emit<root>(source)) return refusal(why_refused(cause, bounds));
    writer.page.finish(detail::spacing_of<typename decltype(detail::find_last_scope<root>())::skipper>());

    std::string text = std::move(writer.page.out).take();
    const auto read_back = parse<Spec>(text, bounds);
    for (const diagnostic& problem : read_back.diagnostics()) {
        if (problem.severity == severity::error) return refusal("the text would not read back: " + problem.message);
    }
    if (!read_back || !equal<Spec>(document, *read_back))
        return refusal("the text would read back as another document");
    return {report{}, std::move(text), arena{}, {}};
}

}  // namespace quern
