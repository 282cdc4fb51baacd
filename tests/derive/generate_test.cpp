#include <set>
#include <string>

#include <boost/spirit/home/x3.hpp>
#include <boost/test/unit_test.hpp>

#include <quern/derive/generate.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

void is_even(int number, const reporter& problems) {
    if (number % 2 != 0) problems.error("odd", "this is odd");
}
void is_never_right(int /*number*/, const reporter& problems) {
    problems.error("never", "nothing is right");
}

struct percent_scanner {
    using value_type = no_value;
    static constexpr std::string_view name = "percent";
    static constexpr byte_set first{"%"};
    static const char* scan(const char* at, scan_context /*context*/, no_value& /*value*/) { return at + 1; }
};

// A walk of this grammar alone would mostly give invalid text.
struct picky {
    static constexpr auto letter = one_of<byte_set("ab")> - "a"_t;
    static constexpr auto line =
        rule<"line">(check<is_even>[integer<int>] | +letter | terminal<percent_scanner>{} | ("="_t >> x3::uint_));
    static constexpr auto grammar = *(line > eol);
};

struct impossible {
    static constexpr auto grammar = +check<is_never_right>[integer<int>];
};

struct sum;
struct sum {
    static constexpr auto grammar = rule<"sum">((("("_t > recurse<sum> > ")"_t) | "1"_t) % "+"_t);
};

struct ini {
    static constexpr auto line_end = +eol | eoi;
    static constexpr auto name = run_of<ascii::letter>;
    static constexpr auto pair = rule<"pair">(name > "="_t > -run_of<~ascii::line_break> > line_end);
    static constexpr auto grammar = skip(" "_t)[*eol > *rule<"section">("["_t > name > "]"_t > line_end > *pair)];
};

BOOST_AUTO_TEST_SUITE(derive_generate)

BOOST_AUTO_TEST_CASE(checks_look_ahead_and_stock_parsers_are_satisfied) {
    generator maker(model_of<picky>(), 1);
    BOOST_TEST(maker.branches_not_reached() == 4U);
    const auto text = maker.document(
        20'000, [](std::string_view candidate) { return static_cast<bool>(validate<picky>(candidate)); });
    BOOST_TEST(text.value_or("").size() >= 17'500U);
    BOOST_TEST(maker.branches_not_reached() == 0U);
}

BOOST_AUTO_TEST_CASE(a_seed_decides_the_text) {
    std::set<std::string> texts;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const auto text = generate<sum>(seed, 400);
        BOOST_TEST(*text == *generate<sum>(seed, 400));
        BOOST_TEST((text->size() >= 350 && text->size() <= 450), text->size());
        texts.insert(*text);
    }
    BOOST_TEST(texts.size() == 20U);
}

BOOST_AUTO_TEST_CASE(an_impossible_grammar_is_an_error) {
    BOOST_TEST(messages(generate<impossible>(1, 10)) == "0:0: no valid input was found for this grammar");
}

BOOST_AUTO_TEST_CASE(a_format_of_lines_reaches_its_size) {
    for (unsigned seed = 0; seed < 5; ++seed) {
        const std::size_t size = generate<ini>(seed, 10'000)->size();
        BOOST_TEST((size > 8'500 && size < 11'500), size);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
