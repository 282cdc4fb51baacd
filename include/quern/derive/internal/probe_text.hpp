#pragma once

#include <cstddef>
#include <string_view>

#include <quern/parse.hpp>

namespace quern::detail {

inline constexpr std::size_t no_match = std::string_view::npos;

// How much of some text one node of a spec reads with no error, or `no_match`.
template <class Spec, class Node>
QUERN_NOINLINE std::size_t match_length(std::string_view text) {
    using session_type = session<root_of<Spec>, state_of<Spec>, const no_handler, false>;
    text = non_null(text);
    const limits bounds{.errors = 0, .warnings = 0};
    report problems(bounds);
    arena memory;
    state_of<Spec> state{};
    discard_sink nowhere;
    session_type running(text, bounds, problems, memory, state, nullptr);
    const fallback_engine<fast_engine<session_type>> engine{{{running}}};
    const char* const next = run<Node>(engine, text.data(), nowhere);
    return next != nullptr && problems ? static_cast<std::size_t>(next - text.data()) : no_match;
}

}  // namespace quern::detail
