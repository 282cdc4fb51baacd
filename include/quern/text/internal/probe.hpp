#pragma once

#include <quern/text/internal/op.hpp>
#include <quern/text/internal/rollback.hpp>
#include <quern/text/internal/sinks.hpp>

namespace quern::detail {

// Runs a node only to see how far it matches: no value, warning or expectation comes of it.
template <class Node>
QUERN_INLINE const char* probe(auto engine, const char* at) {
    discard_sink nowhere;
    const report_mark<Node> problems(engine.session.problems);
    const auto earlier = engine.session.farthest.mute();
    at = run<Node>(engine, at, nowhere);
    engine.session.farthest.unmute(earlier);
    problems.rewind(engine.session.problems);
    return at;
}

}  // namespace quern::detail
