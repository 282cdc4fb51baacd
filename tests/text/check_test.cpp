#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr auto is_port = [](int number, const reporter& problems) {
    if (number == 0) problems.error("port", "0 is no port");
    if (number > 0 && number < 1024) problems.warning("privileged", std::string(problems.text()) + " needs root");
};
constexpr auto ports = rule<"ports", std::vector<int>>(spaced[*check<is_port>[integer<int>]]);

std::chrono::seconds from_minutes(int minutes) {
    return std::chrono::minutes(minutes);
}
std::size_t length_of(std::string_view text) {
    return text.size();
}
constexpr auto pause = rule<"pause", std::chrono::seconds>(transform<std::chrono::seconds, from_minutes>[integer<int>]);
constexpr auto tally = rule<"tally", std::size_t>(transform<std::size_t, length_of>[+"|"_t]);

using name_set = std::set<std::string_view>;
void is_new(std::string_view name, const reporter& problems, name_set& seen) {
    if (!seen.insert(name).second) problems.error("repeated", "this name is taken");
}
struct unique_names {
    using state = name_set;
    static constexpr auto grammar =
        rule<"names", list<std::string_view>>(spaced[*check<is_new>[run_of<ascii::letter>]]);
};

void is_short(std::string_view text, const reporter& problems) {
    if (text.size() > 3) problems.error("long", "this is long");
}
constexpr auto maybe_port = rule<"port", std::optional<int>>(check<is_short>[-(":"_t > integer<int>)]);

BOOST_AUTO_TEST_SUITE(text_check)

BOOST_AUTO_TEST_CASE(a_warning_keeps_the_value) {
    const auto got = parsed<ports>("8080 +80");
    BOOST_TEST(static_cast<bool>(got));
    BOOST_TEST(*got == (std::vector{8080, 80}));
    BOOST_TEST(messages(got) == "1:6: +80 needs root");
    BOOST_TEST(got.diagnostics()[0].code == "privileged");
}

BOOST_AUTO_TEST_CASE(an_error_fails_the_parse) {
    const auto got = parsed<ports>("8080\n 0 80");
    BOOST_TEST(!got);
    BOOST_TEST(messages(got) == "2:2: 0 is no port");
    BOOST_TEST(got.diagnostics()[0].rule == "ports");
}

BOOST_AUTO_TEST_CASE(warnings_past_the_limit_are_counted) {
    const auto got = parsed<ports>(repeated("1 ", 1500));
    BOOST_TEST(got->size() == 1500U);
    BOOST_TEST(got.warning_count() == 1500U);
    BOOST_TEST(got.diagnostics().size() == 1000U);
}

BOOST_AUTO_TEST_CASE(a_transform_takes_the_value_or_the_text) {
    BOOST_TEST(value_of<pause>("2").count() == 120);
    BOOST_TEST(value_of<tally>("|||") == 3U);
}

BOOST_AUTO_TEST_CASE(checks_reach_the_users_state) {
    BOOST_TEST(messages(parsed<unique_names>("a b a")) == "1:5: this name is taken");
    name_set seen = {"b"};
    BOOST_TEST(messages(parse<unique_names>("a b", seen)) == "1:3: this name is taken");
    BOOST_TEST(!validate<unique_names>("a", seen));
}

BOOST_AUTO_TEST_CASE(a_check_of_what_may_be_absent_sees_its_text) {
    BOOST_TEST(!value_of<maybe_port>(""));
    BOOST_TEST((value_of<maybe_port>(":80") == 80));
    BOOST_TEST(errors_of<maybe_port>(":8080") == "1:1: this is long");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
