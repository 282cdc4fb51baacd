#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include <quern/compile/lower.hpp>
#include <quern/tree/internal/climbing.hpp>

namespace quern {
namespace detail {

struct operators_op : basic_op {
    static constexpr bool seals = true;

    template <class Node>
    using yields = mp::mp_list<tree::value>;
    using pools = mp::mp_list<unplaced_calls>;

    template <class Node>
    static constexpr facts describe(const auto&... parts) {
        const facts all_parts[] = {parts...};
        facts formula = all_parts[sizeof...(parts) - 1];
        for (const operator_level level : operator_table<Node>::all_levels) {
            if (level.fixity == fixity::prefix) formula = in_choice(formula, all_parts[level.rank]);
        }
        formula.mismatches_after_effect = false;
        formula.weight = 1;
        return formula.yielding(1);
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto outer_engine, const char* at, Sink& sink) {
        using table = operator_table<Node>;
        const auto engine = outer_engine.before_token();
        if constexpr (Sink::discards) {
            return climbing<Node, std::remove_const_t<decltype(engine)>, Sink>(engine, sink).climb(at, table::levels);
        } else {
            static_assert(std::same_as<Sink, tree_sink>,
                          "quern: operators belong inside a rule or a field of type tree::value");
            static_assert(facts_of<typename table::operand>.least_values == 1 &&
                              facts_of<typename table::operand>.most_values == 1,
                          "quern: an operand must yield exactly one value");
            const std::size_t before = sink.cells.size();
            tree_sink inside{{}, sink.cells};
            at = climbing<Node, std::remove_const_t<decltype(engine)>, Sink>(engine, inside).climb(at, table::levels);
            at != nullptr ? static_cast<void>(++sink.count) : sink.cells.commit(sink.cells.data() + before);
            return at;
        }
    }
};

// Keeps an operand that is a sequence apart from the levels.
struct operand_op : basic_op {};

template <class Parts, class Scope, class Where>
struct lowering<directive<operators_op, Parts>, Scope, Where> {
    using type = mp::mp_append<node<operators_op, Scope>, typename lower<Parts, Scope, subject_in<Where>>::children>;
};

template <class Levels>
struct operators_maker {
    Levels levels;

    template <expression Operand>
    constexpr auto operator[](const Operand& operand) const {
        return directive_maker<operators_op>{}[levels >> directive_maker<operand_op>{}[operand]];
    }
};

template <class T>
inline constexpr bool is_level = false;
template <fixity Fixity, class Spellings>
inline constexpr bool is_level<directive<level_op<Fixity>, Spellings>> = true;

}  // namespace detail

inline namespace dsl {

/// A formula of operands and operators, whose levels are listed from the tightest. It yields a `tree::value`, in which
/// an operator is a call that is named by its text. Brackets are one kind of operand.
///
///     operators(right_to_left["^"_t], prefix["-"_t], left_to_right["*"_t | "/"_t], left_to_right["+"_t | "-"_t])
///              [real<double> | ("("_t > recurse<formula> > ")"_t)]
template <class... Levels>
    requires(sizeof...(Levels) != 0 && (detail::is_level<Levels> && ...))
constexpr auto operators(const Levels&... levels) {
    return detail::operators_maker<decltype((... >> levels))>{(... >> levels)};
}

/// `a - b - c` is `(a - b) - c`.
inline constexpr detail::directive_maker<detail::level_op<detail::fixity::left_to_right>> left_to_right{};
/// `a ^ b ^ c` is `a ^ (b ^ c)`.
inline constexpr detail::directive_maker<detail::level_op<detail::fixity::right_to_left>> right_to_left{};
/// `a < b < c` is an error.
inline constexpr detail::directive_maker<detail::level_op<detail::fixity::unchained>> unchained{};
inline constexpr detail::directive_maker<detail::level_op<detail::fixity::prefix>> prefix{};
/// So that `a++` differs from `++a`, its call has a keyword argument: its own name, which is `true`.
inline constexpr detail::directive_maker<detail::level_op<detail::fixity::postfix>> postfix{};

}  // namespace dsl
}  // namespace quern
