#include <string_view>

#include <boost/test/unit_test.hpp>

#include <quern/core/nearest.hpp>

namespace {

using namespace quern;

std::string_view guess(std::string_view wrong) {
    nearest_name search(wrong);
    for (const char* name : {"sets", "setv", "SLATE_01", "slate_012", "cobblestone"}) search.offer(name);
    return search.best();
}

BOOST_AUTO_TEST_SUITE(core_nearest)

BOOST_AUTO_TEST_CASE(the_fewest_edits_win_and_far_names_do_not_count) {
    BOOST_TEST(guess("stev") == "setv");
    BOOST_TEST(guess("setx") == "sets");
    BOOST_TEST(guess("set") == "sets");
    BOOST_TEST(guess("slate01") == "SLATE_01");
    BOOST_TEST(guess("slate_0123") == "slate_012");
    BOOST_TEST(guess("coblestnoes") == "cobblestone");
    BOOST_TEST(guess("stop") == "");
    BOOST_TEST(guess("") == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
