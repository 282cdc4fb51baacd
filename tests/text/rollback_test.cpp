#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

// The reference engine shares rollback with the fast one, so these tests state the right values themselves.

struct bag {
    int plain = -1;
    std::optional<int> maybe;
    std::vector<int> grown;
    list<int> flat;
    list<list<int>> nested;
    std::string text;
    quern::place place;
};

constexpr auto n = integer<int>;
constexpr auto warn = [](int /*value*/, const reporter& problems) { problems.warning("seen", "seen"); };
constexpr auto scalars =
    field<&bag::plain>[check<warn>[n]] >> field<&bag::maybe>[n] >> locate<&bag::place>[field<&bag::text>[raw[n]]];
constexpr auto lists = field<&bag::grown>[n] >> field<&bag::flat>[n] >> field<&bag::nested>[rule<"row", list<int>>(+n)];
constexpr auto everything = scalars >> lists;
constexpr auto kept_or_not = rule<"bag", bag>(spaced[*((everything >> "!"_t) | (+omit[n] >> "?"_t))]);
constexpr auto optional_tail = rule<"bag", bag>(spaced[-(everything >> "!"_t) >> *omit[n]]);
constexpr auto looked_at = rule<"bag", bag>(spaced[&everything >> !(everything >> "!"_t) >> *omit[n]]);

constexpr auto pairs = rule<"pairs", list<int>>(spaced[times<0, 3>[n >> n >> ";"_t] >> -n]);
constexpr auto trees =
    rule<"tree", tree::value>(spaced[as_list[*((as_list[n >> n] >> "!"_t) | (n >> "?"_t) | omit[n])]]);

bool is_untouched(const result<bag>& got) {
    return got && got.warning_count() == 0 && got->plain == -1 && !got->maybe && got->grown.empty() &&
           got->flat.empty() && got->nested.empty() && got->text.empty() && got->place == place{};
}

struct boxes {
    std::unique_ptr<int> one;
    std::vector<std::unique_ptr<int>> many;
};
std::unique_ptr<int> box(int value) {
    return std::make_unique<int>(value);
}
constexpr auto boxed = transform<std::unique_ptr<int>, box>[n];
constexpr auto both_boxes = field<&boxes::one>[boxed] >> field<&boxes::many>[boxed];
constexpr auto boxes_rule = rule<"boxes", boxes>(spaced[*(both_boxes >> "!"_t) >> *omit[n]]);

BOOST_AUTO_TEST_SUITE(text_rollback)

BOOST_AUTO_TEST_CASE(a_failed_branch_leaves_nothing) {
    BOOST_TEST(is_untouched(parsed<kept_or_not>("1 2 3 4 5 6 7 ?")));
    BOOST_TEST(is_untouched(parsed<optional_tail>("1 2 3 4 5 6 7")));
    BOOST_TEST(is_untouched(parsed<looked_at>("1 2 3 4 5 6 7")));
}

BOOST_AUTO_TEST_CASE(what_came_before_a_failed_branch_stays) {
    const auto got = parsed<kept_or_not>("1 2 3 4 5 6 7 ! 11 12 13 14 15 16 17 ?");
    BOOST_TEST(messages(got) == "1:1: seen");
    BOOST_TEST((got->plain == 1 && got->maybe == 2 && got->text == "3" && got->place == place{4, 1}));
    BOOST_TEST(got->grown == std::vector{4});
    BOOST_TEST(to_vector(got->flat) == std::vector{5});
    BOOST_REQUIRE_EQUAL(got->nested.size(), 1U);
    BOOST_TEST(to_vector(got->nested[0]) == (std::vector{6, 7}));
}

BOOST_AUTO_TEST_CASE(failed_branches_give_their_memory_back) {
    const auto got = parsed<kept_or_not>(repeated(repeated("1 ", 100) + "?", 500));
    BOOST_TEST(is_untouched(got));
    BOOST_TEST(got.memory().allocations() == 1U);
}

BOOST_AUTO_TEST_CASE(a_bounded_list_rolls_back) {
    const auto got = parsed<pairs>("1 2; 3");
    BOOST_TEST(to_vector(*got) == (std::vector{1, 2, 3}));
}

BOOST_AUTO_TEST_CASE(a_tree_rolls_back) {
    const auto got = parsed<trees>("1 2 ? 3 4 ! 5");
    BOOST_REQUIRE_EQUAL(got->size(), 2U);
    BOOST_TEST(((*got)[0].get<int>() == 2));
    BOOST_TEST(((*got)[1][1].get<int>() == 4));
    BOOST_TEST(got->cells().size() == 5U);
}

BOOST_AUTO_TEST_CASE(members_that_cannot_be_copied_roll_back) {
    BOOST_TEST(!value_of<boxes_rule>("1 2").one);
    BOOST_TEST(*value_of<boxes_rule>("1 2 ! 3 4").one == 1);
    const boxes got = value_of<boxes_rule>("1 2 ! 3 4 ! 5 6");
    BOOST_TEST((*got.one == 3 && got.many.size() == 2 && *got.many.back() == 4));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
