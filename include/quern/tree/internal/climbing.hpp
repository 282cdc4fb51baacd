#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include <quern/text/internal/rollback.hpp>
#include <quern/tree/build.hpp>
#include <quern/tree/internal/precedence.hpp>

namespace quern::detail {

struct found_operator {
    // Null if there is none.
    const char* start = nullptr;
    const char* end = nullptr;
    operator_level level{};
};

// An operator whose operands are in the tree, but whose call is not yet in front of them.
struct unplaced_call {
    std::string_view name;
    std::size_t end_cell;
    std::uint32_t operands;
};

using unplaced_calls = keyed_pool<unplaced_call, list<unplaced_call>>;

// Reads a formula by precedence climbing.
template <class Node, class Engine, class Sink>
class climbing {
public:
    climbing(Engine engine, Sink& sink) : engine_(engine), sink_(sink) {}

    // Reads an operand, and the operators within `reach` that follow it. Leaves the first that is not in `next_`.
    const char* climb(const char* at, std::size_t reach) {
        const std::size_t first_cell = cell_count();
        const std::size_t first_call = calls().size();
        const std::size_t outer_height = std::exchange(engine_.session.operator_height, 0);
        const found_operator prefix = longest_operator<true>(at);
        if (prefix.start != nullptr) {
            at = apply(prefix);
        } else if (!engine_.session.has_failed()) {
            at = attempt<typename table::operand>(engine_, at, sink_);
            if (at != nullptr) next_ = longest_operator<false>(at);
        }
        while (at != nullptr && !engine_.session.has_failed() && next_.start != nullptr && next_.level.rank < reach)
            at = apply(next_);
        if (engine_.session.has_failed()) at = nullptr;
        if (at != nullptr) place_calls(first_cell, first_call);
        calls().commit(calls().data() + first_call);
        engine_.session.operator_height = std::max(engine_.session.operator_height, outer_height);
        return at;
    }

private:
    using table = operator_table<Node>;

    // So that `&` does not hide `&&`, whatever their levels.
    template <bool IsPrefix>
    QUERN_INLINE found_operator longest_operator(const char* at) const {
        found_operator best;
        if constexpr (!IsPrefix || has_prefixes) {
            at = engine_.template skip<Node>(at);
            // A list of all the operators would bury what else was expected.
            const auto earlier = engine_.session.farthest.mute();
            table::for_each_operator([&]<class Spelling, operator_level Level>() QUERN_INLINE_LAMBDA {
                if constexpr ((Level.fixity == fixity::prefix) == IsPrefix) {
                    if (engine_.session.has_failed()) return;
                    discard_sink nowhere;
                    const char* const end = attempt<Spelling>(engine_, at, nowhere);
                    if (end != nullptr && (best.end == nullptr || end > best.end)) best = {at, end, Level};
                }
            });
            engine_.session.farthest.unmute(earlier);
            if (!IsPrefix && at != nullptr && best.start == nullptr) engine_.session.farthest.note(at, an_operator);
        }
        return best;
    }

    const char* apply(found_operator applied) {
        parse_state& state = engine_.session;
        const char* at = applied.end;
        if (applied.level.fixity == fixity::postfix) {
            next_ = longest_operator<false>(at);
        } else {
            if (state.depth == state.limits.nesting) return state.fail_too_deep(applied.start);
            ++state.depth;
            at = climb(at, applied.level.reach());
            --state.depth;
            if (at == nullptr) return state.fail_expected(applied.end, expectation_of<Node>);
        }
        // Each operator in a row is one level deeper in the tree, which its users are likely to recurse over.
        if (++state.operator_height > state.limits.nesting)
            return state.fail_limit(applied.start, too_deep(state.limits, "this chain of operators is longer"));
        if (applied.level.fixity == fixity::unchained && next_.start != nullptr &&
            next_.level.rank == applied.level.rank)
            return fail_chained(applied);
        if constexpr (!Sink::discards) end_call(applied);
        return at;
    }

    QUERN_COLD const char* fail_chained(const found_operator& first) const {
        return engine_.session.fail({.at = next_.start,
                                     .resume = next_.start,
                                     .rule = Node::scope::rule,
                                     .code = "syntax",
                                     .message = in_quotes({next_.start, next_.end}) + " cannot follow " +
                                                in_quotes({first.start, first.end}) + " without brackets"});
    }

    void end_call(const found_operator& applied) {
        const bool is_postfix = applied.level.fixity == fixity::postfix;
        sink_.cells.push_back(
            {.cells_inside = is_postfix ? 2U : 0U, .size = is_postfix ? 1U : 0U, .kind = tree::kind::map});
        if (is_postfix) {
            sink_.cells.push_back(tree::cell::of(std::string_view(applied.start, applied.end)));
            sink_.cells.push_back(tree::cell::of(true));
        }
        calls().push_back({{applied.start, applied.end}, sink_.cells.size(), applied.level.is_infix() ? 2U : 1U});
    }

    // All at once, since moving the operands for each operator of a long sum would take quadratic time.
    void place_calls([[maybe_unused]] std::size_t first_cell, [[maybe_unused]] std::size_t first_call) {
        if constexpr (!Sink::discards) {
            const std::size_t count = calls().size() - first_call;
            if (count == 0) return;
            const std::size_t moved = sink_.cells.size() - first_cell;
            sink_.cells.commit(sink_.cells.reserve(2 * count) + 2 * count);
            tree::cell* head = sink_.cells.data() + first_cell + 2 * count;
            std::memmove(head, head - 2 * count, moved * sizeof(tree::cell));
            for (std::size_t i = 0; i < count; ++i) {
                const unplaced_call& call = calls().data()[first_call + i];
                head -= 2;
                head[0] = {.cells_inside = call.end_cell - first_cell + 2 * i + 1,
                           .size = call.operands + 2,
                           .kind = tree::kind::call};
                head[1] = tree::cell::of(call.name);
            }
        }
    }

    [[nodiscard]] std::size_t cell_count() const {
        if constexpr (Sink::discards) {
            return 0;
        } else {
            return sink_.cells.size();
        }
    }
    [[nodiscard]] unplaced_calls& calls() const { return engine_.session.template pool<unplaced_calls>(); }

    static constexpr std::array operator_label = {label{"operator"}};
    static constexpr expectation an_operator{Node::scope::rule, operator_label};
    static constexpr bool has_prefixes =
        !mp::mp_empty<typename operator_language<Node>::template levels_of<fixity::prefix>>::value;

    Engine engine_;
    Sink& sink_;
    found_operator next_{};
};

}  // namespace quern::detail
