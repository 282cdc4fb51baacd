#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <quern/simd/byte_class.hpp>
#include <quern/text/recover.hpp>
#include <quern/text/times.hpp>

namespace quern {
namespace detail {

struct expect_op;

template <class Subject>
struct block_parts {
    using loop = mp::mp_front<typename Subject::children>;
    using ending = mp::mp_back<typename Subject::children>;
    static_assert(mp::mp_size<typename Subject::children>::value == 2 && loop::op::most == unbounded &&
                      std::is_same_v<typename ending::op, expect_op>,
                  "quern: the subject of recover_lines has the form *item > closer");
    static constexpr std::size_t least = loop::op::least;
    using item = subject_of<loop>;
    using closer = subject_of<ending>;
};

template <class Resume>
struct recover_lines_op : recovering_op {
    // A missing closer is assumed, which consumes nothing.
    template <class Node>
    static constexpr facts describe(const facts& subject) {
        facts block = recovering_op::describe<Node>(subject);
        block.empty = std::max(block.empty, emptiness::unknown);
        return block;
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto outer_engine, const char* at, Sink& sink) {
        using item = typename block_parts<subject_of<Node>>::item;
        using closer = typename block_parts<subject_of<Node>>::closer;
        auto engine = outer_engine.before_token();
        constexpr std::size_t least = block_parts<subject_of<Node>>::least;
        // A block that is the rest of a damaged one may well be short.
        std::size_t count = least != 0 && engine.session.has_just_resumed(at) ? least : 0;
        const loop_progress<Node, typename decltype(engine)::session_type> progress(engine.session, at, count);
        for (;; progress.reach(at, ++count)) {
            const recovery_mark<item, Sink> before(engine.session, sink);
            const char* next = attempt<item>(engine, at, sink);
            if (next != nullptr && (facts_of<item>.empty == emptiness::never || next != at)) [[likely]] {
                at = next;
                continue;
            }
            const bool item_failed = engine.session.has_failed();
            if (!item_failed) {
                next = run_or_undo<closer>(engine, at, sink);
                if constexpr (least != 0) {
                    if (next != nullptr && count < least) report_too_few<item>(engine.scalar(), at, next, least);
                }
                if (next != nullptr) return next;
            }
            before.rewind(engine.session, sink);
            resumption resumed = go_on<closer>(engine.scalar(), at, item_failed);
            if (resumed.leaves_block) return resumed.at;
            at = resumed.at;
            count = least;
        }
    }

private:
    // How far back from an error an item may have been cut off. Without a bound, recovery could be quadratic.
    static constexpr std::ptrdiff_t longest_overrun = 4096;

    struct resumption {
        const char* at;
        bool leaves_block;
    };

    template <class Closer>
    QUERN_COLD static resumption go_on(auto engine, const char* at, bool item_failed) {
        parse_state& state = engine.session;
        state.fail_expected(at, expectation_of<Closer>);
        if (state.pending().is_fatal) return {nullptr, true};
        fault error = state.take_fault();
        const char* start = engine.template skip<Closer>(at);
        if (start == nullptr) start = state.take_fault().resume;

        if (!item_failed && probe_resume<Resume>(engine, start) != nullptr) {
            if (!state.has_just_resumed(at) && !state.has_just_resumed(start))
                state.add_to_report(lacking<Closer>(std::move(error), at, start));
            state.resume_at(start);
            return {at, true};
        }
        const bool is_syntax = error.code.empty();
        const bool may_overrun = is_syntax && error.at - start <= longest_overrun;
        const char* const next = next_resuming_line(engine, may_overrun ? start : std::max(start, error.resume));
        if (may_overrun && next <= error.at && next != state.end) cut_short(error, start, next);
        state.add_to_report(error);
        next == state.end ? state.run_out() : state.resume_at(next);
        return {next, next == state.end};
    }

    // A closer belongs on the line after the last item, however far off the next token is.
    template <class Closer>
    static fault lacking(fault error, const char* last_item_end, const char* next_token) {
        if (!error.code.empty()) return error;
        error.at = next_token;
        const std::string_view between(last_item_end, next_token);
        const std::size_t line_end = between.find_first_of("\r\n");
        if (line_end != std::string_view::npos)
            error.at = last_item_end + line_end + (between.substr(line_end, 2) == "\r\n" ? 2 : 1);
        error.rule = Closer::scope::rule;
        error.code = "unclosed";
        error.message = "expected " + one_of_these(spell(std::array{&expectation_of<Closer>})) +
                        " here, to close the " + std::string(error.rule.empty() ? "block" : error.rule);
        return error;
    }

    template <class Item>
    QUERN_COLD static void report_too_few(auto engine, const char* at, const char* after_closer, std::size_t least) {
        parse_state& state = engine.session;
        at = engine.template skip<Item>(at);
        const std::string message = syntax_message(spell(std::array{&expectation_of<Item>}), Item::scope::rule,
                                                   name_next_token({at, state.end}));
        state.add_to_report(
            {.at = at,
             .rule = Item::scope::rule,
             .code = "syntax",
             .message = least == 1 ? message : message + "; it needs at least " + std::to_string(least)});
        state.resume_at(simd::find_first<~ascii::space>(after_closer, state.end));
    }

    static const char* next_resuming_line(auto engine, const char* at) {
        const char* const end = engine.session.end;
        do {
            at = simd::find_first<~ascii::space>(simd::find_first<ascii::line_break>(at, end), end);
        } while (at != end && probe_resume<Resume>(engine, at) == nullptr);
        return at;
    }

    // The item ran on into the next one, so the mistake is on its own line.
    static void cut_short(fault& error, const char* start, const char* next_item) {
        if (error.at != next_item) {
            error.code = "syntax";
            error.message = "this " + std::string(error.rule.empty() ? "line" : error.rule) + " stops short";
        }
        error.stops_short = true;
        error.at = simd::find_first<ascii::line_break>(start, next_item);
    }
};

}  // namespace detail

inline namespace dsl {

/// Recovery for a block whose items usually start a line. Its subject has the form `*item > closer`, and `resume`
/// matches, with no skipper, the start of any line at which to go on: an item, the closer, or something that can only
/// come after the block. A bad item or stray text is one error, an item that stops short does not swallow the next,
/// and a missing closer is reported and assumed. With `+item` or `times<n, or_more>[item]`, too few is one error too.
///
///     "{"_t > recover_lines("("_t | "}"_t)[*point > "}"_t]
template <expression Resume>
constexpr auto recover_lines(const Resume& resume) {
    return detail::directive_maker<detail::mp::mp_quote<detail::recover_lines_op>, detail::parser_for<Resume>>{
        x3::as_parser(resume)};
}

}  // namespace dsl
}  // namespace quern
