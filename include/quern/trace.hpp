#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/compile/reference.hpp>
#include <quern/core/place.hpp>
#include <quern/core/printable.hpp>
#include <quern/parse.hpp>

namespace quern {
namespace detail {

class rule_log {
public:
    static constexpr bool watches_rules = true;

    template <class Node>
    const char* watch(auto engine, const char* at, auto& sink) {
        if constexpr (facts_of<Node>.is_guardable()) {
            at = engine.template skip<Node>(at);
            if (at == nullptr) return nullptr;
        }
        const std::size_t index = tries_.size();
        tries_.push_back({.rule = Node::op::name.view(), .depth = depth_++, .start = engine.session.offset_of(at)});
        // Or it would seem to have got as far as an earlier branch did.
        const farthest_failure earlier = std::exchange(engine.session.farthest, {});
        const char* const next = Node::op::template match<Node>(engine, at, sink);
        --depth_;
        note_end(tries_[index], engine.session, at, next);
        engine.session.farthest.put_after(earlier);
        return next;
    }

    [[nodiscard]] std::string to_text(std::string_view source) const {
        // A parse goes back and forth, and lines are only quick to count forward.
        std::vector<std::size_t> offsets;
        for (const one_try& tried : tries_) offsets.insert(offsets.end(), {tried.start, tried.stop});
        std::ranges::sort(offsets);
        std::vector<position> positions(offsets.size());
        std::ranges::transform(offsets, positions.begin(),
                               [lines = line_counter(source)](std::size_t offset) mutable { return lines.at(offset); });
        const auto named = [&](std::size_t offset) {
            const position where = positions.begin()[std::ranges::lower_bound(offsets, offset) - offsets.begin()];
            return std::to_string(where.line) + ':' + std::to_string(where.column);
        };
        std::string text;
        for (const one_try& tried : tries_) {
            text.append(2 * std::min(tried.depth, deepest_indent), ' ');
            text += std::string(tried.rule) + " at " + named(tried.start) + ": ";
            if (tried.ending == outcome::match) {
                text += "matched " + printable(quoted_briefly(source.substr(tried.start, tried.stop - tried.start)));
            } else {
                text += (tried.ending == outcome::error ? "error at " : "no match at ") + named(tried.stop) + ", " +
                        name_next_token(source.substr(tried.stop));
            }
            text += '\n';
        }
        return text;
    }

private:
    static constexpr std::size_t deepest_indent = 40;

    enum class outcome : std::uint8_t { match, mismatch, error };

    struct one_try {
        std::string_view rule;
        std::size_t depth;
        std::size_t start;
        std::size_t stop = 0;
        outcome ending = outcome::match;
    };

    static void note_end(one_try& tried, parse_state& state, const char* start, const char* next) {
        if (state.has_failed()) {
            tried.ending = outcome::error;
            next = state.pending().at;
        } else if (next == nullptr) {
            tried.ending = outcome::mismatch;
            next = state.farthest.reaches(start) ? state.farthest.position(start) : start;
        }
        tried.stop = state.offset_of(next);
    }

    std::vector<one_try> tries_;
    std::size_t depth_ = 0;
};

}  // namespace detail

/// The problems of `text`, and a line for each rule that was tried, indented under the rule that tried it. It has a
/// parser of its own, so other calls pay nothing for it.
///
///     std::print(stderr, "{}", *quern::trace<settings>("width 2;"));
template <spec Spec, user_state State>
    requires(!layout_spec<Spec>)
result<std::string> trace(std::string_view text, State& state, const limits& bounds = {}) {
    detail::rule_log log;
    report problems = detail::route<detail::reference_engine>{}.scan<Spec>(text, bounds, state, log);
    return result<std::string>::of(log.to_text(text), std::move(problems));
}

template <spec Spec>
    requires(!layout_spec<Spec>)
result<std::string> trace(std::string_view text, const limits& bounds = {}) {
    state_of<Spec> state{};
    return trace<Spec>(text, state, bounds);
}

}  // namespace quern
