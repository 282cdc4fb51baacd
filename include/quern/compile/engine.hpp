#pragma once

#include <type_traits>

#include <quern/compile/fusion.hpp>
#include <quern/compile/separated.hpp>
#include <quern/simd/byte_class.hpp>
#include <quern/text/internal/op.hpp>

namespace quern::detail {

// How an op gets to the next token. An engine is one reference; what it knows is in its type.
template <class Session, bool IsAtToken>
struct basic_engine {
    using session_type = Session;

    Session& session;

    // Null after an error in the skipped text.
    template <class Skipper, class Engine>
    QUERN_INLINE const char* skip_with([[maybe_unused]] this Engine self, const char* at) {
        if constexpr (IsAtToken || std::is_void_v<Skipper>) {
            return at;
        } else if constexpr (Engine::trusts_facts) {
            return Skipper::pass(self.scalar(), at);
        } else {
            return Skipper::pass_slowly(self, at);
        }
    }

    template <class Node>
    QUERN_INLINE const char* skip(this auto self, const char* at) {
        return self.template skip_with<typename Node::scope::skipper>(at);
    }

    QUERN_INLINE bool has_byte(const char* at) const { return IsAtToken || at != session.end; }

    // Skips, and gives null unless the node can start with the next byte.
    template <class Node>
    QUERN_INLINE const char* enter(this auto self, const char* at) {
        at = self.template skip<Node>(at);
        if (at == nullptr || (self.has_byte(at) && simd::is_in<facts_of<Node>.first>(*at))) return at;
        self.session.farthest.note(at, expectation_of<Node>);
        return nullptr;
    }

    template <class Node>
    QUERN_INLINE void note_missing(this auto self, const char* at) {
        if (!self.session.farthest.is_muted()) [[unlikely]] {
            note_after_skip<typename Node::scope::skipper>(self, at, expectation_of<Node>);
        }
    }

    // For what seldom runs, where compile time matters more than speed.
    [[nodiscard]] QUERN_INLINE auto cold(this auto self) { return self.scalar(); }

    [[nodiscard]] QUERN_INLINE farthest_failure::mark_type noted() const { return session.farthest.mark(); }

    template <class Node>
    QUERN_INLINE void note_rule(this auto self, const char* at, farthest_failure::mark_type before) {
        if (!self.session.farthest.is_muted()) [[unlikely]] {
            note_after_skip<typename Node::scope::skipper>(self, at, expectation_of<Node>, &before);
        }
    }

private:
    template <class Skipper>
    QUERN_NOINLINE static void note_after_skip(auto engine, const char* at, const expectation& wanted,
                                               const farthest_failure::mark_type* instead_of = nullptr) {
        Session& running = engine.session;
        at = running.has_failed() ? nullptr : engine.template skip_with<Skipper>(at);
        if (at == nullptr) return;
        instead_of != nullptr ? running.farthest.note_instead(at, wanted, *instead_of)
                              : running.farthest.note(at, wanted);
    }
};

// One compare tells its first byte, and the skipper would stop there.
template <class Node>
concept starts_with_mark =
    simd::is_one_range<facts_of<Node>.first> && !Node::scope::skipper::skipped.overlaps(facts_of<Node>.first);

// `IsAtToken` means that the skipper has run and that a byte follows, so neither is checked again.
template <class Session, bool Fuses = Session::alphabet::has_runs, bool IsAtToken = false>
struct fast_engine : basic_engine<Session, IsAtToken> {
    static constexpr bool trusts_facts = true;

    template <class Node>
    static constexpr bool is_fused = Session::alphabet::fuses(tokens_of<Node>{});
    template <class Node>
    static constexpr bool takes_over = requires {
        requires Fuses && (is_fused<Node> || !std::is_same_v<regrouped<Node>, Node>);
    } || requires { requires !Fuses && separated<Node>::is_list; };

    template <class Node>
    QUERN_INLINE const char* match(const char* at, auto& sink) const {
        if constexpr (!Fuses) {
            return separated<Node>::match(before_token(), at, sink);
        } else if constexpr (is_fused<Node>) {
            return run_fused<Node>(*this, at, sink);
        } else {
            return sequence_op::match<regrouped<Node>>(*this, at, sink);
        }
    }

    template <class Node>
    QUERN_INLINE const char* enter(const char* at) const {
        // Most marks touch the token before them, and one compare shows that.
        if constexpr (!IsAtToken && starts_with_mark<Node>) {
            if (QUERN_LIKELY(this->has_byte(at) && simd::is_in<facts_of<Node>.first>(*at))) return at;
        }
        return fast_engine::basic_engine::template enter<Node>(at);
    }

    [[nodiscard]] QUERN_INLINE fast_engine<Session, Fuses, true> at_token() const { return {{this->session}}; }
    [[nodiscard]] QUERN_INLINE fast_engine<Session, Fuses, false> before_token() const { return {{this->session}}; }
    [[nodiscard]] QUERN_INLINE fast_engine<Session, false, false> scalar() const { return {{this->session}}; }
    // If any of its runs is long, a grammar has these functions for its terminals anyway.
    [[nodiscard]] QUERN_INLINE auto cold() const {
        return mp::mp_if_c<Session::alphabet::has_runs, fallback_engine<decltype(scalar())>, decltype(scalar())>{
            scalar()};
    }
};

}  // namespace quern::detail
