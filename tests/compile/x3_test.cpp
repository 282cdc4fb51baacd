#include <functional>
#include <string>
#include <vector>

#include <boost/spirit/home/x3.hpp>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

using numbers = std::vector<int>;

const x3::symbols<int> units = {{"mm", 1}, {"m", 1000}};
constexpr auto stock_leaves = rule<"lengths", numbers>(spaced[*(x3::int_ > rule<"unit">(by_reference<units>))]);
constexpr auto stock_loop = rule<"loop", numbers>(*x3::repeat(0, 1)[x3::int_ >> ';']);
constexpr auto stock_expect = rule<"pair", int>(x3::no_case[x3::lit("a") > x3::int_]);
constexpr auto around_quern = rule<"three", numbers>(spaced[x3::repeat(3)[integer<int>]]);

constexpr auto add_up = [](auto& context) { x3::get<state_tag>(context) += x3::_attr(context); };
struct sum {
    static constexpr auto grammar = spaced[*x3::int_[add_up]];
};

struct setting {
    std::string_view key;
    double value = 0;
};
constexpr auto setting_rule =
    rule<"setting", setting>(field<&setting::key>[run_of<ascii::letter>] > '=' > field<&setting::value>[real<double>]);
constexpr auto row = rule<"row", list<int>>("["_t > *integer<int> > "]"_t);

BOOST_AUTO_TEST_SUITE(compile_x3)

BOOST_AUTO_TEST_CASE(stock_parsers_are_leaves) {
    BOOST_TEST(value_of<stock_leaves>("5 mm  2m") == (numbers{5, 1, 2, 1000}));
    BOOST_TEST(errors_of<stock_leaves>("5 ft") == "1:3: expected unit in lengths, found 'ft'");
}

BOOST_AUTO_TEST_CASE(a_loop_over_a_stock_empty_match_ends) {
    BOOST_TEST(value_of<stock_loop>("1;2;") == (numbers{1, 2}));
}

BOOST_AUTO_TEST_CASE(a_stock_exception_becomes_a_diagnostic) {
    BOOST_TEST(value_of<stock_expect>("A5") == 5);
    const auto got = parsed<stock_expect>("Ax");
    BOOST_REQUIRE_EQUAL(got.error_count(), 1U);
    BOOST_TEST(got.diagnostics()[0].offset == 1U);
}

BOOST_AUTO_TEST_CASE(stock_directives_may_hold_quern_parsers) {
    BOOST_TEST(value_of<around_quern>("1 2 3") == (numbers{1, 2, 3}));
    BOOST_TEST(errors_of<around_quern>("1 99999999999 3") ==
               "1:3: this integer is not between -2147483648 and 2147483647");
}

BOOST_AUTO_TEST_CASE(stock_actions_reach_the_users_state) {
    int total = 0;
    BOOST_TEST(static_cast<bool>(validate<sum>("1 2 3", total)));
    BOOST_TEST(total == 6);
}

BOOST_AUTO_TEST_CASE(a_rule_runs_inside_x3_with_its_skipper) {
    const std::string text = "{ width = 0.1, depth=2 } rest";
    auto first = text.begin();
    std::vector<setting> settings;
    BOOST_TEST(x3::phrase_parse(first, text.end(), '{' >> setting_rule % ',' >> '}', x3::space, settings));
    BOOST_REQUIRE_EQUAL(settings.size(), 2U);
    BOOST_TEST((settings[0].key == "width" && settings[0].value == 0.1 && settings[1].key == "depth"));
    BOOST_TEST(std::string(first, text.end()) == "rest");
}

BOOST_AUTO_TEST_CASE(inside_x3_an_error_is_a_mismatch) {
    const std::string_view text = "width=";
    const char* first = text.data();
    setting unused;
    BOOST_TEST(!x3::parse(first, text.data() + text.size(), setting_rule, unused));
    BOOST_TEST((first == text.data()));
}

BOOST_AUTO_TEST_CASE(a_workspace_keeps_lists_and_diagnostics) {
    const std::string_view text = "[1 2] [3]\n[4 x]";
    workspace space(text);
    std::vector<list<int>> rows;
    const auto keep = [&](auto& context) { rows.push_back(x3::_attr(context)); };
    BOOST_TEST(x3::phrase_parse(text.begin(), text.end(), x3::with<workspace>(std::ref(space))[*row[keep]], x3::space));
    BOOST_REQUIRE_EQUAL(rows.size(), 2U);
    BOOST_TEST(to_vector(rows[0]) == (numbers{1, 2}));
    BOOST_TEST(messages(space.problems()) == "2:4: expected integer or ']' in row, found 'x'");
}

BOOST_AUTO_TEST_CASE(a_parser_of_several_values_adds_them_to_x3s_container) {
    const std::string_view text = "1 2 3 4; 5 6";
    constexpr auto two = times<2>[integer<int>];
    numbers all;
    BOOST_TEST(x3::phrase_parse(text.begin(), text.end(), *two >> ';' >> two, x3::space, all));
    BOOST_TEST(all == (numbers{1, 2, 3, 4, 5, 6}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
