#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/derive/internal/rereading.hpp>
#include <quern/grammar.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr auto spaced = skip(one_of<ascii::space>);

struct row {
    list<int> cells;
};

constexpr auto one_row = rule<"row", row>("("_t > field<&row::cells>[*integer<int>] > ")"_t);
// The first branch reads a row, and mostly takes it back.
constexpr auto rows =
    rule<"rows", list<row>>(spaced[*((one_row >> "!"_t) | ("~"_t > omit[one_row]) | (one_row >> -";"_t))]);

constexpr auto is_not_empty = [](const row& one, const reporter& problems) {
    if (one.cells.empty()) problems.error("empty", "this row is empty");
};
constexpr auto checked_rows = rule<"rows", std::vector<row>>(spaced[*check<is_not_empty>[one_row]]);

struct nest;
constexpr auto item = rule<"item", tree::value>(integer<int> | quern::quoted<> | recurse<nest>);
struct nest {
    static constexpr auto grammar = rule<"list">(as_list["["_t > *(integer<int> | recurse<nest>) > "]"_t]);
};
constexpr auto items = rule<"items", tree::value>(spaced[as_list[*item >> "."_t] | as_list[*item]]);

template <const auto& Grammar>
constexpr bool is_run = detail::is_run_of_records<spec_of<Grammar>>();

constexpr auto any_tree = rule<"tree", tree::value>(spaced[recurse<nest>]);
constexpr auto perhaps_items = rule<"items", tree::value>(-as_list[+item]);
constexpr auto pairs = rule<"pairs", tree::value>(as_map[*(item >> item)]);
constexpr auto numbers = rule<"numbers", list<int>>(spaced[*integer<int>]);
static_assert(is_run<rows> && is_run<checked_rows> && is_run<items>);
static_assert(!is_run<any_tree> && !is_run<perhaps_items> && !is_run<pairs> && !is_run<numbers>);

constexpr auto is_not_the_first_again = [](const row& one, const reporter& problems, std::vector<row>& earlier) {
    if (!earlier.empty() && std::ranges::equal(one.cells, earlier.front().cells))
        problems.error("again", "seen before");
    earlier.push_back(one);
};
struct remembered_rows {
    using state = std::vector<row>;
    static constexpr auto grammar = rule<"rows", list<row>>(*check<is_not_the_first_again>[one_row]);
};

template <const auto& Grammar>
bool reads_as(std::string_view text, std::string_view original) {
    const auto document = parse<spec_of<Grammar>>(original);
    BOOST_TEST_REQUIRE(static_cast<bool>(document));
    const detail::rereading found = detail::reread<spec_of<Grammar>>(text, *document, {});
    return found.problems && found.is_same;
}

template <const auto& Grammar>
std::size_t allocations_to_reread(std::string_view record, std::size_t count) {
    std::string text;
    while (count-- != 0) text += record;
    const auto document = parse<spec_of<Grammar>>(text);
    const std::size_t before = detail::allocations_in_thread;
    BOOST_TEST(detail::reread<spec_of<Grammar>>(text, *document, {}).is_same);
    return detail::allocations_in_thread - before;
}

BOOST_AUTO_TEST_SUITE(derive_rereading)

BOOST_AUTO_TEST_CASE(records_must_be_the_same_in_number_and_in_order) {
    BOOST_TEST(reads_as<rows>("", ""));
    BOOST_TEST(reads_as<rows>("(1 2)! (3); ()", "(1 2) (3) ()"));
    for (const std::string_view other :
         {"", "(1 2)", "(1 2) (3) (3)", "(3) (1 2)", "(1 9) (3)", "(1 2) (3", "(9) (1 2) (3)"})
        BOOST_TEST(!reads_as<rows>(other, "(1 2) (3)"), other);
    BOOST_TEST(!reads_as<rows>("()", ""));
}

BOOST_AUTO_TEST_CASE(a_record_that_is_omitted_is_not_compared) {
    BOOST_TEST(reads_as<rows>("~(7) (1)", "(1)"));
    BOOST_TEST(!reads_as<rows>("~(1)", "(1)"));
}

BOOST_AUTO_TEST_CASE(checks_still_run) {
    BOOST_TEST(reads_as<checked_rows>("(1)(2 3)", "(1) (2 3)"));
    const std::vector<row> empty_row(1);
    const detail::rereading found = detail::reread<spec_of<checked_rows>>("()", empty_row, {});
    BOOST_TEST(found.problems.diagnostics().front().message == "this row is empty");
}

BOOST_AUTO_TEST_CASE(a_state_may_keep_views_of_earlier_records) {
    constexpr std::string_view text = "(1)(2)";
    const auto document = parse<remembered_rows>(text);
    const detail::rereading found = detail::reread<remembered_rows>(text, *document, {});
    BOOST_TEST((found.problems && found.is_same));
}

BOOST_AUTO_TEST_CASE(the_items_of_a_tree_are_its_records) {
    constexpr std::string_view original = R"(1 "a/" [2 [3]] "b")";
    BOOST_TEST(reads_as<items>(original, original));
    BOOST_TEST(reads_as<items>(R"(1 "a/" [2[3]] "b".)", original));
    for (const std::string_view other : {R"(1 "a/" [2 [3]])", R"(1 "a/" [2 3] "b")", R"(1 "a/" [[2] 3] "b")",
                                         R"(1 "a\n" [2 [3]] "b")", R"(1 "a/" [2 [3]] "c")", R"(1 "a/" [2 [4]] "b")"})
        BOOST_TEST(!reads_as<items>(other, original), other);
    BOOST_TEST(reads_as<items>("\"a\tb\" 1", R"("a\tb" 1)"));
}

BOOST_AUTO_TEST_CASE(only_a_list_is_a_run_of_records) {
    BOOST_TEST(!detail::reread<spec_of<items>>("", tree::value(), {}).is_same);
}

BOOST_AUTO_TEST_CASE(memory_does_not_follow_the_number_of_records) {
    constexpr std::string_view record = "(1 2 3 4 5 6 7 8)";
    BOOST_TEST(allocations_to_reread<rows>(record, 20'000) == allocations_to_reread<rows>(record, 20));
    BOOST_TEST(allocations_to_reread<checked_rows>(record, 20'000) == allocations_to_reread<checked_rows>(record, 20));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
