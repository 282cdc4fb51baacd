#pragma once

#include <string>
#include <string_view>

#include <quern/binary/region.hpp>
#include <quern/parse.hpp>

namespace quern::detail {

// Binary data has no lines, so a message names its own place.
QUERN_COLD inline void add_place(diagnostic& problem) {
    problem.message = (problem.path.empty() ? "" : problem.path + " ") + "at byte " + std::to_string(problem.offset) +
                      (problem.is_in_inflated_data ? " of the inflated data: " : ": ") + problem.message;
}

template <layout_spec Spec>
struct reading<Spec> {
    template <template <class> class Engine, class State, class Handler>
    static void read(std::string_view bytes, const limits& bounds, report& problems, arena& memory, State& state,
                     simd::kernel_use /*kernel*/, Handler& handler, auto& sink) {
        using session_type = layout_session<root_of<Spec>, State, Handler>;
        if constexpr (is_sound<root_of<Spec>, session_type>()) {
            session_type running(bytes, bounds, problems, memory, state, handler);
            if (read_region<root_of<Spec>>(layout_engine<session_type>{running, nullptr}, bytes, sink) == nullptr)
                running.report_failure(severity::error);
            if (!problems.diagnostics().empty()) problems.amend_since(0, add_place);
        }
    }
};

}  // namespace quern::detail
