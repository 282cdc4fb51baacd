#pragma once

#include <string>

#include <quern/binary/offset.hpp>
#include <quern/text/internal/rollback.hpp>

namespace quern {
namespace detail {

// Whether a node only places and binds one descriptor, and so leaves no value if it fails.
template <class Node>
constexpr bool is_one_step() {
    if constexpr (mp::mp_empty<typename Node::children>::value) {
        return !call_node<Node>;
    } else if constexpr (requires { Node::op::jumps; } || requires { typename Node::op::member; }) {
        return is_one_step<subject_of<Node>>();
    } else {
        return false;
    }
}

struct tolerated_op : binary_op {
    static constexpr bool reports = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.least_values = 0;
        return subject;
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        static_assert(requires { subject_of<Node>::op::jumps; }, "quern: only what is at_offset can be tolerated");
        const value_mark<Node, Sink> before(engine.session, sink);
        if (run<subject_of<Node>>(engine, at, sink) != nullptr) return at;
        if (engine.session.pending().is_fatal) return nullptr;
        // Unused, the mark is never made. Copying a member that was only just stored would stall the processor.
        if constexpr (!is_one_step<subject_of<Node>>()) before.rewind(engine.session, sink);
        engine.session.report_failure(severity::warning);
        return at;
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        return packer.template pack<subject_of<Node>>(source);
    }
    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return run<subject_of<Node>>(engine, at, sink);
    }

    static std::string wording() { return "if it is sound,"; }
};

}  // namespace detail

namespace binary {

/// Makes a warning of an error in data `at_offset`, whose values are then dropped.
inline constexpr detail::directive_maker<detail::tolerated_op> tolerated{};

}  // namespace binary
}  // namespace quern
