#include <array>
#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr auto n = integer<int>;
constexpr auto statement = rule<"statement">("let"_kw > n > "="_t > n > ";"_t);
constexpr auto statements = rule<"script", std::vector<int>>(spaced[*recover(";"_t)[(!eoi) > statement]]);
constexpr auto stay_before = rule<"script", std::vector<int>>(spaced[*recover(&"let"_t)[statement]]);

using pair = std::array<int, 2>;
constexpr auto pair_rule = rule<"pair", pair>("-"_t > n > n);
constexpr auto block =
    rule<"block", std::vector<pair>>("{"_t > recover_lines(one_of<byte_set("-{}")>)[*pair_rule > "}"_t]);
constexpr auto blocks = rule<"blocks", std::vector<std::vector<pair>>>(spaced[*block]);

BOOST_AUTO_TEST_SUITE(text_recover)

BOOST_AUTO_TEST_CASE(each_bad_statement_is_one_error_and_leaves_no_value) {
    const auto got = parsed<statements>("let 1 = 2; let 3 4;\nnonsense; let 5 = 99999999999; let 6 = 7; let 8");
    BOOST_TEST(messages(got) ==
               "1:18: expected '=' in statement, found '4'\n"
               "2:1: expected statement in script, found 'nonsense'\n"
               "2:19: this integer is not between -2147483648 and 2147483647\n"
               "2:48: expected '=' in statement, found end of input");
    BOOST_TEST(*got == (std::vector{1, 2, 6, 7}));
}

BOOST_AUTO_TEST_CASE(recovery_may_stop_before_a_token) {
    const auto got = parsed<stay_before>("let 1 = 2 let 3 = 4;");
    BOOST_TEST(messages(got) == "1:11: expected ';' in statement, found 'let'");
    BOOST_TEST(*got == (std::vector{3, 4}));
}

BOOST_AUTO_TEST_CASE(after_twenty_errors_the_parse_goes_on_counting) {
    const auto got = parsed<statements>(repeated("x;", 100) + "let 1 = 2;");
    BOOST_TEST(got.diagnostics().size() == 20U);
    BOOST_TEST(got.error_count() == 100U);
    BOOST_TEST(*got == (std::vector{1, 2}));
}

BOOST_AUTO_TEST_CASE(a_short_item_does_not_swallow_the_next) {
    const auto got = parsed<blocks>("{\n- 1\n- 3 4\n}");
    BOOST_TEST(messages(got) == "2:4: expected integer in pair, found end of line");
    BOOST_TEST((*got == std::vector<std::vector<pair>>{{{3, 4}}}));
}

BOOST_AUTO_TEST_CASE(stray_lines_are_one_error) {
    const auto got = parsed<blocks>("{\n- 1 2\nstray\nlines\n- 3 4\n}");
    BOOST_TEST(messages(got) == "3:1: expected pair or '}' in block, found 'stray'");
    BOOST_TEST(got->at(0).size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_missing_closer_is_assumed) {
    const auto got = parsed<blocks>("{\n- 1 2\n{\n- 3 4\n\n");
    BOOST_TEST(messages(got) ==
               "3:1: expected '}' here, to close the block\n4:6: expected pair or '}' in block, found end of input");
    BOOST_TEST((*got == std::vector<std::vector<pair>>{{{1, 2}}, {{3, 4}}}));
}

BOOST_AUTO_TEST_CASE(a_block_may_need_some_items) {
    static constexpr auto some = rule<"block", std::vector<pair>>(
        spaced["{"_t > recover_lines(one_of<byte_set("-{}")>)[times<2, or_more>[pair_rule] > "}"_t]]);
    BOOST_TEST(value_of<some>("{ -1 2 -3 4 -5 6 }").size() == 3U);
    BOOST_TEST(errors_of<some>("{ -1 2 }") == "1:8: expected pair in block, found '}'; it needs at least 2");
    BOOST_TEST(errors_of<some>("{\n-1 x\n}") == "2:4: expected integer in pair, found 'x'");
}

BOOST_AUTO_TEST_CASE(a_known_mistake_is_an_error_that_keeps_its_values) {
    static constexpr auto item = n > (";"_t | mistake<"use ';'">[","_t] | mistake<"';' is missing">[&n]);
    static constexpr auto items = rule<"items", std::vector<int>>(spaced[*item]);
    const auto got = parsed<items>("1; 2, 3 4;");
    BOOST_TEST(messages(got) == "1:5: use ';'\n1:9: ';' is missing");
    BOOST_TEST(*got == (std::vector{1, 2, 3, 4}));
    BOOST_TEST(errors_of<items>("1 x") == "1:3: expected ';' in items, found 'x'");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
