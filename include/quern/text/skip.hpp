#pragma once

#include <quern/simd/byte_class.hpp>
#include <quern/text/internal/indentation.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/probe.hpp>
#include <quern/text/terminal.hpp>

namespace quern {
namespace detail {

struct choice_op;

// The bytes that a branch of a skipper takes one at a time, or all in a row, and nothing else.
template <class Branch>
constexpr byte_set plain_blanks() {
    if constexpr (token_node<Branch>) {
        using scanner = typename Branch::op::scanner_type;
        if constexpr (
            requires { requires scanner::is_one_byte; } || requires { requires scanner::rest == scanner::first; }) {
            return scanner::first;
        }
    }
    return {};
}

template <class... Branches>
constexpr byte_set blanks_among(mp::mp_list<Branches...> /*branches*/) {
    return (plain_blanks<Branches>() | ...) - ((facts_of<Branches>.first - plain_blanks<Branches>()) | ...);
}

// Blanks are passed by a table look-up. The skipper's own grammar only runs where a comment may start.
template <class Node>
struct skipper {
    static_assert(facts_of<Node>.empty != emptiness::possible, "quern: a skipper must not match the empty text");

    using grammar = Node;
    static constexpr byte_set blanks = blanks_among(
        mp::mp_if<std::is_same<typename Node::op, choice_op>, typename Node::children, mp::mp_list<Node>>{});
    static constexpr byte_set comment_starts = (facts_of<Node>.is_eager ? ~byte_set{} : facts_of<Node>.first) - blanks;
    static constexpr byte_set skipped = blanks | comment_starts;

    // Null after an error, such as a comment that is never closed.
    QUERN_INLINE static const char* pass(auto engine, const char* at) {
        const char* const end = engine.session.end;
        if (at == end) return at;
        // The usual blank takes one test if it comes first, and the usual token takes one if that does.
        if constexpr (simd::is_one_range<blanks>) {
            if (!simd::is_in<blanks>(*at))
                return QUERN_LIKELY(!simd::is_in<comment_starts>(*at)) ? at : pass_slowly(engine, at);
        } else {
            if (!simd::is_in<skipped>(*at)) return at;
            if (simd::is_in<comment_starts>(*at)) [[unlikely]] {
                return pass_slowly(engine, at);
            }
        }
        const char* const start = at++;
        if (at == end || !simd::is_in<skipped>(*at)) return at;
        if constexpr (blanks == ascii::space) {
            if (!simd::is_in<comment_starts>(*at)) at = engine.session.indentation.pass(start, end);
            return pass_comments(engine, at);
        } else {
            return pass_wide_gap(engine, start);
        }
    }

    QUERN_INLINE static const char* pass_comments(auto engine, const char* at) {
        return at != engine.session.end && simd::is_in<comment_starts>(*at) ? pass_slowly(engine, at) : at;
    }

    // The byte at `start` is a blank, and the next is skipped too.
    QUERN_NOINLINE static const char* pass_wide_gap(auto engine, const char* start) {
        if (!simd::is_in<blanks>(start[1])) return pass_slowly(engine, start + 1);
        // Most are a CRLF.
        const bool is_two = engine.session.end - start > 2 && !simd::is_in<blanks>(start[2]);
        return pass_comments(engine, is_two ? start + 2 : pass_blanks<blanks>(start, engine.session.end));
    }

    template <class Engine>
    QUERN_NOINLINE static const char* pass_slowly(Engine engine, const char* at) {
        while (at != engine.session.end) {
            if (Engine::trusts_facts && !simd::is_in<comment_starts>(*at)) {
                if (!simd::is_in<blanks>(*at)) break;
                ++at;
            } else {
                const char* const next = probe<Node>(engine, at);
                if (next == nullptr || next == at) return engine.session.has_failed() ? nullptr : at;
                at = next;
            }
        }
        return at;
    }
};

struct no_skip_op : basic_op {
    template <class Scope>
    using inner_scope = typename Scope::template with_skipper<void>;

    // What the outer skipper would pass may be a token here.
    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.is_eager = subject.sees_skipped_text = true;
        return subject;
    }
};

template <class Skipper>
struct skip_op : no_skip_op {
    using inner_skipper = skipper<Skipper>;

    template <class Scope>
    using inner_scope = typename Scope::template with_skipper<inner_skipper>;
};

struct lexeme_op : basic_op {
    static constexpr in_runs fuses = in_runs::around_tokens;

    template <class Scope>
    using inner_scope = typename Scope::template with_skipper<void>;

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        at = engine.template skip<Node>(at);
        return at == nullptr ? nullptr : run<subject_of<Node>>(engine, at, sink);
    }
};

}  // namespace detail

inline namespace dsl {

/// Passes whatever the skipper matches before each terminal of the subject, down to a `lexeme` or another `skip`.
/// Around a whole grammar, it also passes what follows the last token.
///
///     skip(one_of<ascii::space> | line_comment<"#">)[*setting]
template <expression Skipper>
constexpr auto skip(const Skipper& skipper) {
    return detail::directive_maker<detail::mp::mp_quote<detail::skip_op>, detail::parser_for<Skipper>>{
        x3::as_parser(skipper)};
}

}  // namespace dsl
}  // namespace quern
