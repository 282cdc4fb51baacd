#pragma once

#include <array>
#include <cstddef>

#include <quern/core/report.hpp>
#include <quern/text/internal/op.hpp>

// A failed branch leaves nothing behind. Each mark saves only what its node can touch.
namespace quern::detail {

template <class Pools>
class pool_marks;

template <class... Pools>
class pool_marks<mp::mp_list<Pools...>> {
public:
    QUERN_INLINE explicit pool_marks([[maybe_unused]] auto& session)
        : marks_{session.template pool<Pools>().mark()...} {}

    QUERN_INLINE void rewind([[maybe_unused]] auto& session) const {
        [[maybe_unused]] std::size_t index = 0;
        (session.template pool<Pools>().rewind(marks_[index++]), ...);
    }

private:
    std::array<std::size_t, sizeof...(Pools)> marks_;
};

// What was only built to be looked at gives its memory back.
template <class Node, bool IsScratch>
using scratch_marks = pool_marks<mp::mp_eval_if_c<!IsScratch, mp::mp_list<>, pools_of, Node>>;

// The values of a node: in its sink, and in the pools of the records below it.
template <class Node, class Sink>
class value_mark {
public:
    QUERN_INLINE value_mark(auto& session, const Sink& sink) : pools_(session), sink_(sink.template mark<Node>()) {}

    QUERN_INLINE void rewind(auto& session, Sink& sink) const {
        pools_.rewind(session);
        sink.template rewind<Node>(sink_);
    }

private:
    pool_marks<pools_of<Node>> pools_;
    decltype(std::declval<const Sink&>().template mark<Node>()) sink_;
};

template <class Node>
class report_mark {
public:
    QUERN_INLINE explicit report_mark(const report& problems) {
        if constexpr (finds_any<reporters_query, Node>) mark_ = problems.mark();
    }
    QUERN_INLINE void rewind(report& problems) const {
        if constexpr (finds_any<reporters_query, Node>) problems.rewind(mark_);
    }

private:
    report::mark_type mark_{};
};

// Runs a node so that a mismatch has no effect. Most nodes mismatch before their first effect, and need no mark.
template <class Node, class Engine, class Sink>
QUERN_INLINE const char* run_or_undo(Engine engine, const char* at, Sink& sink) {
    if constexpr (facts_of<Node>.mismatches_after_effect || (!Engine::trusts_facts && facts_of<Node>.has_effect)) {
        value_mark<Node, Sink> values(engine.session, sink);
        report_mark<Node> problems(engine.session.problems);
        const char* const next = run<Node>(engine, at, sink);
        if (next == nullptr && !engine.session.has_failed()) {
            values.rewind(engine.session, sink);
            problems.rewind(engine.session.problems);
        }
        return next;
    } else {
        return run<Node>(engine, at, sink);
    }
}

// Tries a node that need not be there.
template <class Node, class Engine>
QUERN_INLINE const char* attempt(Engine engine, const char* at, auto& sink) {
    if constexpr (Engine::trusts_facts && facts_of<Node>.is_guardable()) {
        at = engine.template enter<Node>(at);
        return at == nullptr ? nullptr : run_or_undo<Node>(engine.at_token(), at, sink);
    } else {
        return run_or_undo<Node>(engine, at, sink);
    }
}

}  // namespace quern::detail
