#pragma once

#include <cstddef>

#include <quern/compile/run_pattern.hpp>
#include <quern/compile/token_run.hpp>
#include <quern/simd/token_window.hpp>

// Reads a run from the kernel's table, by replaying its own directives over values that are already there.
namespace quern::detail {

// Runs the nodes of a run whose pattern has matched. Nothing can fail.
template <class Session>
struct replay_engine {
    using session_type = Session;
    static constexpr bool trusts_facts = true;
    template <class Node>
    static constexpr bool takes_over = token_node<Node>;

    Session& session;
    std::size_t& token;

    template <class Node>
    QUERN_INLINE const char* match(const char* /*at*/, [[maybe_unused]] auto& sink) const {
        using scanner = typename Node::op::scanner_type;
        if constexpr (number_scanner<scanner>) sink.put(scanner::from(session.window.table().values[token]));
        return session.window.end_of(token++);
    }

    template <class Node>
    QUERN_INLINE const char* skip(const char* /*at*/) const {
        return session.window.start_of(token);
    }
    template <class Node>
    QUERN_INLINE const char* enter(const char* at) const {
        return skip<Node>(at);
    }
    QUERN_INLINE static bool noted() { return false; }
    template <class Node>
    QUERN_INLINE static void note_rule(const char* /*at*/, bool /*before*/) {}
    [[nodiscard]] QUERN_INLINE replay_engine at_token() const { return *this; }
    [[nodiscard]] QUERN_INLINE replay_engine before_token() const { return *this; }
};

// Reads one terminal at a time, for what is rare. So the terminals are shared functions rather than inlined.
template <class Scalar>
struct fallback_engine : Scalar {
    template <class Node>
    static constexpr bool takes_over = token_node<Node>;

    template <class Node>
    QUERN_INLINE const char* match(const char* at, [[maybe_unused]] auto& sink) const {
        typename Node::op::value_type value{};
        at = read<Node>(Scalar{*this}, at, value);
        if constexpr (Node::op::has_value) {
            if (at != nullptr) sink.put(value);
        }
        return at;
    }

    [[nodiscard]] QUERN_INLINE fallback_engine at_token() const { return *this; }
    [[nodiscard]] QUERN_INLINE fallback_engine before_token() const { return *this; }

private:
    template <class Node, class Value>
    QUERN_NOINLINE static const char* read(Scalar engine, const char* at, Value& value) {
        slot_sink<Value> slot{{}, value};
        return run<Node>(engine, at, slot);
    }
};

struct long_runs_query {
    template <class Node>
    static constexpr bool enters = !run_node<Node>;
    template <class Node>
    using found = found_if<(run_length<Node> >= simd::token_window::long_run), void>;
};

// Anything unusual is left to the terminals themselves, which also make the error message.
template <class Node, class Engine>
QUERN_INLINE const char* run_fused(Engine engine, const char* at, auto& sink) {
    using pattern = run_pattern<tokens_of<Node>>;
    using first_skipper = typename mp::mp_front<tokens_of<Node>>::skipper;
    at = engine.template skip_with<first_skipper>(at);
    if (at == nullptr) return nullptr;
    simd::token_window& window = engine.session.window;
    std::size_t token = window.find(at, pattern::length);
    if (token != simd::token_window::absent && pattern::matches(window.table(), token)) [[likely]] {
        window.consume(token, pattern::length);
        return run<Node>(replay_engine<typename Engine::session_type>{engine.session, token}, at, sink);
    }
    // Short runs are often read without the kernel. Beside a long one that is rare, and not worth the code.
    if constexpr (finds_any<long_runs_query, typename Engine::session_type::root>) {
        return run<Node>(engine.cold(), at, sink);
    } else {
        return run<Node>(engine.scalar(), at, sink);
    }
}

}  // namespace quern::detail
