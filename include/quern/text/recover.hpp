#pragma once

#include <optional>

#include <quern/text/internal/parse_state.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/probe.hpp>
#include <quern/text/internal/rollback.hpp>

namespace quern {
namespace detail {

// A place where the resume grammar has an error of its own is no place to go on.
template <class Resume>
const char* probe_resume(auto engine, const char* at) {
    const char* const next = probe<Resume>(engine.cold(), at);
    if (engine.session.has_failed()) static_cast<void>(engine.session.take_fault());
    return next;
}

// A hasty parse does not recover, and so is spared the mark.
template <class Node, class Sink>
class recovery_mark {
public:
    QUERN_INLINE recovery_mark(auto& session, const Sink& sink) {
        if (!session.is_hasty()) mark_.emplace(session, sink);
    }
    QUERN_INLINE void rewind(auto& session, Sink& sink) const {
        if (mark_) mark_->rewind(session, sink);
    }

private:
    std::optional<value_mark<Node, Sink>> mark_;
};

struct recovering_op : basic_op {
    static constexpr bool reports = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.has_effect = true;
        subject.least_values = 0;
        subject.may_yield_even = true;
        return subject;
    }
};

template <class Resume>
struct recover_op : recovering_op {
    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        const recovery_mark<subject_of<Node>, Sink> before(engine.session, sink);
        const char* const next = run<subject_of<Node>>(engine, at, sink);
        if (next != nullptr || !engine.session.has_failed()) return next;
        // With nothing left to pass, a loop around this would never end.
        if (engine.session.pending().is_fatal || at == engine.session.end) return nullptr;
        before.rewind(engine.session, sink);
        return go_on(engine.scalar(), at);
    }

private:
    QUERN_COLD static const char* go_on(auto engine, const char* start) {
        parse_state& state = engine.session;
        const fault error = state.take_fault();
        state.add_to_report(error);
        for (const char* at = error.resume; at != state.end; ++at) {
            const char* const next = probe_resume<Resume>(engine, at);
            if (next != nullptr && next > start) return next;
        }
        state.run_out();
        return state.end;
    }
};

}  // namespace detail

inline namespace dsl {

/// After an error in its subject, reports it, drops the subject's values, and goes on after the next text that `resume`
/// matches, or at the end. `resume` runs with no skipper; `&x` goes on before `x`.
///
///     *recover(";"_t)[statement]
template <expression Resume>
constexpr auto recover(const Resume& resume) {
    return detail::directive_maker<detail::mp::mp_quote<detail::recover_op>, detail::parser_for<Resume>>{
        x3::as_parser(resume)};
}

}  // namespace dsl
}  // namespace quern
