#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>

#include <quern/compile/alphabet.hpp>
#include <quern/compile/where.hpp>
#include <quern/simd/token_window.hpp>
#include <quern/text/internal/parse_state.hpp>

namespace quern::detail {

struct no_state {};

struct no_window {
    explicit no_window(const auto&... /*unused*/) {}
};

template <class Pools>
struct pool_set;

template <class... Pools>
struct pool_set<mp::mp_list<Pools...>> : Pools... {
    explicit pool_set([[maybe_unused]] arena& memory) : Pools(memory)... {}
};

struct no_handler {};
inline constexpr no_handler nobody;

template <class Handler, class Record>
concept handler_of = std::is_class_v<Record> &&
                     (std::invocable<Handler&, const Record&> || std::invocable<Handler&, const Record&, report&>);

// One running parse of one grammar. The handler is called with each record that it takes.
template <class Root, class State, class Handler = const no_handler, bool MayFuse = true>
class session : public parse_state {
public:
    using root = Root;
    using alphabet = mp::mp_eval_if_c<!MayFuse, detail::alphabet<mp::mp_list<>, mp::mp_list<>>, alphabet_of, Root>;
    static constexpr bool has_handler = !std::is_same_v<Handler, const no_handler>;
    template <class Record>
    static constexpr bool hands_over = handler_of<Handler, Record>;

    session(std::string_view text, const quern::limits& bounds, report& problems, arena& memory, State& state,
            simd::kernel_use kernel, Handler& handler = nobody)
        : parse_state(text, bounds, problems, memory),
          state(state),
          handler(handler),
          pools_(memory),
          window(begin, end, alphabet::classes, kernel) {}

    template <class Pool>
    [[nodiscard]] QUERN_INLINE Pool& pool() {
        return pools_;
    }

    State& state;
    Handler& handler;
    expression_roots roots;

private:
    pool_set<pools_of<Root>> pools_;

public:
    // Last, so that the members above are at short offsets.
    std::conditional_t<alphabet::has_runs, simd::token_window, no_window> window;
};

}  // namespace quern::detail
