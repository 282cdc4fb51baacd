#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include <quern/derive/internal/emitter.hpp>
#include <quern/derive/internal/packer.hpp>
#include <quern/derive/internal/rereading.hpp>
#include <quern/parse.hpp>
#include <quern/text/transform.hpp>
#include <quern/tree/checked.hpp>

namespace quern {
namespace detail {

inline std::string why_refused(const refusal_cause& cause, const limits& bounds) {
    if (cause.is_too_deep) return too_deep(bounds);
    const std::string what = cause.value.empty() ? "the values" : in_quotes(cause.value);
    const std::string member = cause.value.empty() || cause.member.empty() ? "" : std::string(cause.member) + ": ";
    return member + "this format has no way to write " + what +
           (cause.rule.empty() ? "" : " in " + std::string(cause.rule));
}

inline std::string why_refused(const refusal_cause& cause, const limits& bounds, tree::value root) {
    if (cause.is_too_deep) return why_refused(cause, bounds);
    const tree::value culprit = cause.cell == nullptr ? root : tree::value(cause.cell);
    const std::string path = tree::path_to(root, culprit);
    const std::optional<std::string> text = culprit.get<std::string>();
    return (path.empty() ? "" : path + ": ") + "this format has no way to write " +
           (text                    ? quoted_briefly(*text)
            : culprit.get<double>() ? "this number"
                                    : std::string(to_string(culprit.kind()))) +
           " here";
}

inline std::string why_refused(const refusal_cause& cause, const limits& bounds, const auto& /*document*/) {
    return why_refused(cause, bounds);
}

template <class Spec>
result<std::string> emit_document(const document_of<Spec>& document, const limits& bounds, bool is_careful) {
    using root = root_of<Spec>;
    refusal_cause cause;
    // A call may be tried, and found not to fit, one level past the limit. Reading back holds the text to the limit.
    emitter<Spec> writer{{}, cause, std::max(bounds.nesting, bounds.nesting + 1), is_careful};
    slot_source<document_of<Spec>> source{&document};
    if (!writer.template emit<root>(source)) return unwritable(why_refused(cause, bounds, document));
    writer.page.finish(spacing_of<typename decltype(find_last_scope<root>())::skipper>());
    std::string text = std::move(writer.page.out).take();
    // Or a reader would take its first bytes for a sign of its encoding.
    if (!fragment_spec<Spec> && (text.starts_with(byte_order_mark) || is_utf16(text))) text.insert(0, byte_order_mark);
    return result<std::string>::of(std::move(text));
}

template <class Spec>
result<std::string> read_back(result<std::string> written, const document_of<Spec>& document, const limits& bounds) {
    if (!written) return written;
    const std::string subject = layout_spec<Spec> ? "the data" : "the text";
    const rereading again = reread<Spec>(*written, document, bounds);
    for (const diagnostic& problem : again.problems.diagnostics()) {
        if (problem.severity == severity::error)
            return unwritable(subject + " would not read back: " + problem.message);
    }
    if (!again.problems || !again.is_same) return unwritable(subject + " would read back as another document");
    return written;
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
    static constexpr bool has_spelling(basic_op /*op*/) { return true; }

    template <class Node>
    using found = found_if<foreign_node<Node> || !has_spelling(typename Node::op{}), void>;
};

}  // namespace detail

/// A spec with no stock X3 parser, no transform that lacks its inverse, and no scanner that lacks `write`.
template <class Spec>
concept writable = spec<Spec> && !detail::finds_any<detail::unwritable_query, detail::root_of<Spec>>;

/// The text or the bytes of a document. It has been read back and found equal, so no value can change the structure
/// around it: a document that the format cannot hold gives an error and no text.
///
///     if (const auto text = quern::write<quern::quake::map>(document)) std::print("{}", *text);
template <spec Spec>
result<std::string> write(const document_of<Spec>& document, const limits& bounds = {}) {
    if constexpr (layout_spec<Spec>) {
        return detail::read_back<Spec>(detail::pack_document<Spec>(document, {bounds}), document, bounds);
    } else {
        const auto attempt = [&](bool is_careful) {
            return detail::read_back<Spec>(detail::emit_document<Spec>(document, bounds, is_careful), document, bounds);
        };
        // Nearly always the first spelling that the grammar offers is right, and reading back shows that.
        result<std::string> text = attempt(false);
        return text ? std::move(text) : attempt(true);
    }
}

}  // namespace quern
