#include <array>
#include <concepts>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;
namespace mp = detail::mp;

// Rules that each call all the others. The paths through them are more than any compiler could follow.
template <char Letter>
struct block;

template <char... Letters>
constexpr auto one_block_of = (recurse<block<Letters>> | ...);
constexpr auto statement = ";"_t | one_block_of<'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i'>;

template <char Letter>
struct block {
    static constexpr char letter[] = {Letter, '\0'};
    static constexpr auto grammar = rule<"block">(one_of<byte_set(letter)> > *statement > "."_t);
};

struct program {
    static constexpr auto grammar = rule<"program">(+statement);
};

struct sign {
    static constexpr auto grammar = -"-"_t;
};
struct signs {
    static constexpr auto grammar = recurse<sign> >> recurse<sign>;
};
struct sum;
struct term {
    static constexpr auto grammar = recurse<signs> >> recurse<sum> | "1"_t;
};
struct sum {
    static constexpr auto grammar = recurse<term> >> "+"_t;
};
struct line {
    static constexpr auto grammar = recurse<sum> >> ";"_t;
};
struct lines {
    static constexpr auto grammar = recurse<signs> >> "x"_t >> -recurse<lines>;
};

template <class Spec>
using call_to = detail::node<detail::call_op<Spec>, detail::outermost_scope>;

struct inner;
struct outer {
    static constexpr auto grammar = integer<int> >> -recurse<inner> >> real<double>;
};
struct inner {
    static constexpr auto grammar = integer<long> >> recurse<outer> >> real<float>;
};

struct stock_run {
    static constexpr auto grammar = x3::omit[x3::char_] >> (recurse<stock_run> | (","_t >> recurse<stock_run>) | "."_t);
};

BOOST_AUTO_TEST_SUITE(compile_recursion)

BOOST_AUTO_TEST_CASE(many_rules_may_call_each_other) {
    BOOST_TEST(messages(validate<program>("a;bi;h...;c..")) == "");
    BOOST_TEST(messages(validate<program>("ai.j")) == "1:4: expected ';', block or '.' in block, found 'j'");
}

BOOST_AUTO_TEST_CASE(left_recursion_is_laid_to_the_rules_in_the_cycle) {
    BOOST_TEST(detail::is_left_recursive<call_to<sum>>());
    BOOST_TEST(detail::is_left_recursive<call_to<term>>());
    BOOST_TEST(!detail::is_left_recursive<call_to<line>>());
    BOOST_TEST(!detail::is_left_recursive<call_to<signs>>());
    BOOST_TEST(!detail::is_left_recursive<call_to<lines>>());
}

BOOST_AUTO_TEST_CASE(a_call_starts_as_the_calls_that_it_starts_with) {
    constexpr detail::facts known = detail::facts_of<call_to<lines>>;
    BOOST_TEST((known.first == byte_set("-x")));
    BOOST_TEST((known.empty == detail::emptiness::never));
    BOOST_TEST((detail::facts_of<call_to<signs>>.empty == detail::emptiness::possible));
}

BOOST_AUTO_TEST_CASE(what_is_in_a_call_is_gathered_at_the_call) {
    BOOST_TEST((std::same_as<detail::yields_of<call_to<outer>>, mp::mp_list<int, long, float, double>>));
}

BOOST_AUTO_TEST_CASE(a_cycle_through_a_stock_parser_names_each_start_once) {
    BOOST_TEST((detail::labels_of<call_to<stock_run>> == std::array<detail::label, 2>{{{",", true}, {".", true}}}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
