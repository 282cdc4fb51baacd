#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

using numbers = std::vector<int>;
constexpr auto n = integer<int>;

constexpr auto ordered = rule<"ordered", numbers>(
    *(("ab"_t >> constant<1>) | ("a"_t >> constant<2>) | ("b"_t >> constant<3>) | ("abc"_t >> constant<4>)));
constexpr auto with_empty = rule<"choice", int>(spaced[(n | constant<7>) >> -"."_t]);
constexpr auto plain_literals = rule<"call", numbers>(spaced["sum" > ('(' > (n % ',') > ')')]);
constexpr auto except = rule<"text", std::string>(*(one_of<ascii::letter> - "end"_t) >> "end"_t);
constexpr auto committed = rule<"call", int>(spaced[("("_t > n > ")"_t) | ("("_t >> constant<0> >> "x"_t)]);
constexpr auto backtracking =
    rule<"call", int>(spaced[("("_t >> n >> ")"_t >> "!"_t) | ("("_t >> constant<0> >> "x"_t)]);
constexpr auto dashes = skip("-"_t)[n >> n];
constexpr auto skippers = rule<"mix", numbers>(spaced[lexeme[n >> ":"_t >> n] >> "="_t >> dashes]);

BOOST_AUTO_TEST_SUITE(compile_operators)

BOOST_AUTO_TEST_CASE(dispatch_keeps_the_order_of_the_branches) {
    BOOST_TEST(value_of<ordered>("abab"
                                 "a"
                                 "ab"
                                 "b") == (numbers{1, 1, 2, 1, 3}));
    BOOST_TEST(!parsed<ordered>("abc"));
    BOOST_TEST(value_of<with_empty>(" 3 .") == 3);
    BOOST_TEST(value_of<with_empty>(" .") == 7);
}

BOOST_AUTO_TEST_CASE(plain_literals_become_terminals) {
    static_assert(fused<plain_literals>);
    BOOST_TEST(value_of<plain_literals>("sum (1, 2 ,3)") == (numbers{1, 2, 3}));
    BOOST_TEST(errors_of<plain_literals>("sum(1,)") == "1:7: expected integer in call, found ')'");
}

BOOST_AUTO_TEST_CASE(a_diagnostic_has_all_its_parts) {
    const auto got = parsed<plain_literals>("sum\n(1 2)");
    BOOST_REQUIRE_EQUAL(got.diagnostics().size(), 1U);
    const diagnostic wanted = {.code = "syntax",
                               .message = "expected ',' or ')' in call, found '2'",
                               .offset = 7,
                               .line = 2,
                               .column = 4,
                               .rule = "call",
                               .expected = {"','", "')'"},
                               .excerpt = "(1 2)",
                               .caret = 3};
    BOOST_TEST((got.diagnostics()[0] == wanted));
}

BOOST_AUTO_TEST_CASE(a_difference_excludes) {
    BOOST_TEST(value_of<except>("legend") == "leg");
}

BOOST_AUTO_TEST_CASE(an_expectation_commits) {
    BOOST_TEST(errors_of<committed>("(x") == "1:2: expected integer in call, found 'x'");
    BOOST_TEST(value_of<backtracking>("(x") == 0);
}

BOOST_AUTO_TEST_CASE(the_farthest_failure_is_reported) {
    BOOST_TEST(errors_of<backtracking>("(1) ?") == "1:5: expected '!' in call, found '?'");
    BOOST_TEST(errors_of<backtracking>("( ?") == "1:3: expected integer or 'x' in call, found '?'");
}

BOOST_AUTO_TEST_CASE(skippers_nest) {
    BOOST_TEST(value_of<skippers>(" 1:2 =--3-4 ") == (numbers{1, 2, 3, 4}));
    BOOST_TEST(errors_of<skippers>("1 :2=3-4") == "1:2: expected ':' in mix, found ' '");
    BOOST_TEST(errors_of<skippers>("1:2= 3-4") == "1:5: expected integer in mix, found ' '");
}

BOOST_AUTO_TEST_CASE(input_is_admitted_or_refused_by_name) {
    using namespace std::string_view_literals;
    BOOST_TEST(value_of<with_empty>("\xEF\xBB\xBF"
                                    "5") == 5);
    BOOST_TEST(*parse<spec_of<with_empty>>(std::string_view{}) == 7);
    for (const std::string_view text : {"\xFF\xFE"
                                        "5\0"sv,
                                        "\xFE\xFF\0"
                                        "5"sv,
                                        "5\0 \0"sv,
                                        "\0"
                                        "5\0 "sv}) {
        BOOST_TEST(errors_of<with_empty>(text) == "1:1: this is UTF-16 text; save it as UTF-8");
    }
    BOOST_TEST(messages(parsed<with_empty>("12345", {.document_bytes = 4})) ==
               "0:0: the input is larger than the limit of 4 bytes");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
