#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <quern/compile/dispatch.hpp>
#include <quern/compile/sequence.hpp>
#include <quern/text/times.hpp>

// A table of operators. The parser and the writer both go by it.
namespace quern::detail {

enum class fixity : std::uint8_t { left_to_right, right_to_left, unchained, prefix, postfix };

// Levels count from the tightest. A part of a formula has a reach, and takes the operators of the levels below that.
struct operator_level {
    std::size_t rank = 0;
    detail::fixity fixity = fixity::left_to_right;

    [[nodiscard]] constexpr bool is_infix() const { return fixity < fixity::prefix; }
    // Of the operand after the operator.
    [[nodiscard]] constexpr std::size_t reach() const { return rank + (fixity == fixity::right_to_left ? 1 : 0); }
};

template <fixity Fixity>
struct level_op : basic_op {
    static constexpr fixity level_fixity = Fixity;
};

// The children of a table's node are its levels, and then the operand.
template <class Node>
struct operator_table {
    static constexpr std::size_t levels = mp::mp_size<typename Node::children>::value - 1;
    using operand = mp::mp_back<typename Node::children>;

    template <std::size_t Rank>
    using level = mp::mp_at_c<typename Node::children, Rank>;

    static constexpr auto all_levels = []<std::size_t... Rank>(std::index_sequence<Rank...>) {
        return std::array{operator_level{Rank, level<Rank>::op::level_fixity}...};
    }(std::make_index_sequence<levels>{});

    // Calls `visit.operator()<Spelling, Level>()` for each operator, with each branch of a choice as one.
    QUERN_INLINE static void for_each_operator(auto visit) {
        mp::mp_for_each<mp::mp_iota_c<levels>>([&]<class Rank>(Rank /*rank*/) QUERN_INLINE_LAMBDA {
            using written = subject_of<level<Rank::value>>;
            using spellings = mp::mp_if<std::is_same<typename written::op, choice_op>, typename written::children,
                                        mp::mp_list<written>>;
            mp::mp_for_each<spellings>([&]<class Spelling>(Spelling /*spelling*/) QUERN_INLINE_LAMBDA {
                static_assert(facts_of<Spelling>.empty != emptiness::possible,
                              "quern: an operator must not match the empty text");
                visit.template operator()<Spelling, all_levels[Rank::value]>();
            });
        });
    }
};

// Its item is never parsed by itself, since a plain choice would not take the longest operator.
template <bool HasOperands>
struct operator_loop_op : repeat_op<0, unbounded> {};

// The text that a table reads, with no regard to precedence, as ordinary nodes.
template <class Node>
struct operator_language {
    using scope = typename Node::scope;
    using table = operator_table<Node>;

    template <fixity... Fixities>
    struct is_among {
        template <class Level>
        using fn = mp::mp_bool<((Level::op::level_fixity == Fixities) || ...)>;
    };
    template <fixity... Fixities>
    using levels_of = mp::mp_copy_if_q<mp::mp_take_c<typename Node::children, table::levels>, is_among<Fixities...>>;

    // Any number of: one of the levels, and then the rest. It is a list of one step, or of none if there is no level.
    template <class Levels, class... Rest>
    using loop = found_if<!mp::mp_empty<Levels>::value,
                          node<operator_loop_op<sizeof...(Rest) != 0>, scope,
                               node<sequence_op, scope, mp::mp_append<node<choice_op, scope>, Levels>, Rest...>>>;

    using unit = mp::mp_append<node<sequence_op, scope>, loop<levels_of<fixity::prefix>>,
                               mp::mp_list<typename table::operand>, loop<levels_of<fixity::postfix>>>;
    using type =
        mp::mp_append<unit, loop<levels_of<fixity::left_to_right, fixity::right_to_left, fixity::unchained>, unit>>;
};

}  // namespace quern::detail
