#include <quern/trace.hpp>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

struct group;
constexpr auto pair = rule<"pair">(run_of<ascii::letter> >> "="_t >> integer<int>);
constexpr auto flag = rule<"flag">(run_of<ascii::letter>);

struct group {
    static constexpr auto grammar = rule<"group">("("_t > *(pair | flag | recurse<group>) > ")"_t);
};

struct file {
    static constexpr auto grammar = rule<"file">(spaced[recurse<group>]);
};

BOOST_AUTO_TEST_SUITE(compile_trace)

BOOST_AUTO_TEST_CASE(each_try_is_a_line_under_its_caller) {
    const auto traced = trace<file>("(a = 1\n b)");
    BOOST_TEST(messages(traced) == "");
    BOOST_TEST(*traced ==
               "file at 1:1: matched '(a = 1\\x0a b)'\n"
               "  group at 1:1: matched '(a = 1\\x0a b)'\n"
               "    pair at 1:2: matched 'a = 1'\n"
               "    pair at 2:2: no match at 2:3, ')'\n"
               "    flag at 2:2: matched 'b'\n"
               "    pair at 2:3: no match at 2:3, ')'\n"
               "    flag at 2:3: no match at 2:3, ')'\n");
}

BOOST_AUTO_TEST_CASE(an_error_ends_each_open_rule_and_is_the_one_that_a_parse_gives) {
    for (const std::string_view text : {"(a = x)", "((a ?", "(a = 99999999999)", ""})
        BOOST_TEST(messages(trace<file>(text)) == messages(validate<file>(text)));
    BOOST_TEST(trace<file>("(?")->starts_with("file at 1:1: error at 1:2, '?'\n  group at 1:1: error at 1:2, '?'\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
