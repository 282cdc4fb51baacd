#pragma once

#include <algorithm>
#include <cstddef>

#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/progress.hpp>
#include <quern/text/internal/rollback.hpp>

namespace quern {
namespace detail {

// Also what X3's `-a`, `*a` and `+a` become.
template <std::size_t Least, std::size_t Most>
struct repeat_op : basic_op {
    static constexpr std::size_t least = Least;
    static constexpr std::size_t most = Most;

    template <class Node>
    static constexpr facts describe(facts item) {
        if (Least == 0) item.empty = emptiness::possible;
        item.can_mismatch &= Least != 0;
        item.is_mistake &= Least != 0;
        item.mismatches_after_effect = Least > 1 && item.has_effect && item.can_mismatch;
        item.least_values =
            static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{item.least_values} * Least, unbounded));
        item.most_values =
            static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{item.most_values} * Most, unbounded));
        item.may_yield_even |= Least == 0 || Most > 1;
        return item;
    }

    template <class Node, class Engine>
    QUERN_INLINE static const char* match(Engine engine, const char* at, auto& sink) {
        using item = subject_of<Node>;
        std::size_t count = 0;
        const loop_progress<Node, typename Engine::session_type, Most == unbounded> progress(engine.session, at, count);
        for (; Most == unbounded || count < Most; progress.reach(at, ++count)) {
            const char* const next = attempt<item>(engine.before_token(), at, sink);
            if (next == nullptr) return count + 1 <= Least || engine.session.has_failed() ? nullptr : at;
            if (Most == unbounded && facts_of<item>.empty != emptiness::never && next == at) break;
            at = next;
        }
        return at;
    }
};

template <class Node>
concept repeat_node = requires { Node::op::most; };

}  // namespace detail

inline namespace dsl {

inline constexpr std::size_t or_more = detail::unbounded;

/// Its subject `Least` to `Most` times: `times<3>[real<double>]`, `times<1, 4>[digit]`, `times<4, or_more>[plane]`.
template <std::size_t Least, std::size_t Most = Least>
    requires(Least <= Most && Most > 0 && Least < or_more && Most <= or_more)
inline constexpr detail::directive_maker<detail::repeat_op<Least, Most>> times{};

}  // namespace dsl
}  // namespace quern
