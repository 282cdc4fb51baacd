#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include <quern/core/report.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

diagnostic located(std::string_view source, std::size_t offset) {
    report problems;
    problems.add(severity::error, [&] { return diagnostic{.message = "no", .offset = offset}; });
    problems.locate_in(source);
    return problems.diagnostics().front();
}

BOOST_AUTO_TEST_SUITE(core_report)

BOOST_AUTO_TEST_CASE(every_kind_of_line_end_counts_once) {
    line_counter lines("a\nb\r\nc\rd");
    BOOST_TEST((lines.at(2) == position{2, 1}));
    BOOST_TEST((lines.at(5) == position{3, 1}));
    BOOST_TEST((lines.at(8) == position{4, 2}));
    BOOST_TEST((lines.at(1) == position{1, 2}));
}

BOOST_AUTO_TEST_CASE(line_ends_count_the_same_at_any_place_in_a_long_text) {
    for (const std::string line_end : {"\n", "\r\n", "\r"}) {
        for (std::size_t lead = 0; lead < 130; ++lead) {
            const std::string text = std::string(lead, '\x8A') + repeated(line_end, 600) + "ab";
            BOOST_TEST((line_counter(text).at(text.size() - 1) == position{601, 2}));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_byte_order_mark_takes_no_column) {
    BOOST_TEST(to_string(located("\xEF\xBB\xBFxy", 4), "f") == "f:1:2: error: no\n    xy\n     ^\n");
}

BOOST_AUTO_TEST_CASE(the_caret_counts_shown_characters) {
    BOOST_TEST(to_string(located("\t\xC3\xA9\x1B x\r\nnext", 5), "f") ==
               "f:1:6: error: no\n     \xC3\xA9\\x1b x\n           ^\n");
}

BOOST_AUTO_TEST_CASE(a_long_line_is_trimmed_between_characters) {
    const std::string line = repeated("\xE2\x82\xAC", 100) + "ab" + repeated("\xE2\x82\xAC", 100);
    const diagnostic problem = located(line, 301);
    BOOST_TEST(problem.excerpt == "..." + repeated("\xE2\x82\xAC", 19) + "ab" + repeated("\xE2\x82\xAC", 13) + "...");
    BOOST_TEST(problem.caret == 23U);
}

BOOST_AUTO_TEST_CASE(nothing_steers_the_terminal) {
    const std::string override_direction = {'\xE2', '\x80', '\xAE'};
    BOOST_TEST(printable("a\x1B[2J\x7F\xC2\x9B\xFF" + override_direction) ==
               "a\\x1b[2J\\x7f\\xc2\\x9b\\xff\\xe2\\x80\\xae");
    BOOST_TEST(to_string(diagnostic{.message = "a\nb"}, "c\x07") == "c\\x07: error: a\\x0ab\n");
}

BOOST_AUTO_TEST_CASE(problems_past_the_limit_are_counted_and_the_rest_sorted) {
    report problems({.errors = 2, .warnings = 1});
    for (const std::size_t offset : {3U, 1U, 0U}) {
        problems.add(severity::error, [&] { return diagnostic{.message = "e", .offset = offset}; });
        problems.add(severity::warning, [&] { return diagnostic{.message = "w", .offset = offset - 1}; });
    }
    problems.locate_in("abcd");
    BOOST_TEST(messages(problems) == "1:2: e\n1:3: w\n1:4: e");
    BOOST_TEST(problems.error_count() == 3U);
    BOOST_TEST(problems.warning_count() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
