#include <set>
#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

struct item {
    list<int> sizes;
};
struct label {
    list<int> parts;
};
struct shelf {
    label title;
    list<item> items;
};

constexpr auto item_rule = rule<"item", item>(field<&item::sizes>[+integer<int>] >> ";"_t);
constexpr auto title = field<&shelf::title>[rule<"label", label>(field<&label::parts>[*integer<int>])];
constexpr auto shelf_rule = rule<"shelf", shelf>("<"_t > title > ":"_t > field<&shelf::items>[*item_rule] > ">"_t);
struct store {
    static constexpr auto grammar = rule<"store", list<shelf>>(spaced[*shelf_rule]);
};

struct journal {
    std::string events;

    void operator()(const item& one) { events += "item" + std::to_string(one.sizes.back()) + " "; }
    void operator()(const label& /*one*/) { events += "label "; }
    void operator()(const shelf& one) {
        events += "shelf" + std::to_string(one.title.parts.back()) + "/" + std::to_string(one.items.size()) + " ";
    }
};

void is_a_pair(const item& one, const reporter& problems) {
    if (one.sizes.size() != 2) problems.error("pair", "this is no pair");
}
void has_items(const shelf& one, const reporter& problems, int& shelves) {
    ++shelves;
    if (one.items.empty()) problems.error("empty", "this shelf is empty");
}
struct checked_store {
    using state = int;
    static constexpr auto items = field<&shelf::items>[*recover(eps)[check<is_a_pair>[item_rule]]];
    static constexpr auto grammar = spaced[*check<has_items>[rule<"shelf", shelf>("<"_t > items > ">"_t)]];
};

BOOST_AUTO_TEST_SUITE(compile_records)

BOOST_AUTO_TEST_CASE(a_record_comes_whole) {
    std::vector<std::size_t> counts;
    BOOST_TEST(static_cast<bool>(
        for_each_record<store>("<: 1 2; 3;> <:>", [&](const shelf& one) { counts.push_back(one.items.size()); })));
    BOOST_TEST(counts == (std::vector<std::size_t>{2, 0}));
}

BOOST_AUTO_TEST_CASE(records_that_were_handed_over_leave_their_lists_but_not_their_members) {
    journal seen;
    BOOST_TEST(static_cast<bool>(for_each_record<store>("<7: 1 2; 3;>", seen)));
    BOOST_TEST(seen.events == "label item2 item3 shelf7/0 ");
}

BOOST_AUTO_TEST_CASE(an_unfinished_record_is_not_handed_over) {
    journal seen;
    BOOST_TEST(messages(for_each_record<store>("<7: 1; 2>", seen)) ==
               "1:9: expected integer or ';' in item, found '>'");
    BOOST_TEST(seen.events == "label item1 ");
}

BOOST_AUTO_TEST_CASE(records_reuse_their_memory) {
    std::set<const int*> addresses;
    const std::string text = repeated("<: 1 2 3; 4;>", 10'000);
    BOOST_TEST(static_cast<bool>(
        for_each_record<store>(text, [&](const shelf& one) { addresses.insert(one.items[0].sizes.data()); })));
    BOOST_TEST(addresses.size() == 1U);
}

BOOST_AUTO_TEST_CASE(checks_see_whole_records_before_the_handler_does) {
    std::vector<int> handed;
    const auto keep = [&](const item& one) { handed.push_back(one.sizes[0]); };
    int shelves = 0;
    BOOST_TEST(messages(for_each_record<checked_store>("<1 2; 3; 4 5;> <6 7;>", keep, shelves)) ==
               "1:7: this is no pair");
    BOOST_TEST(handed == (std::vector{1, 4, 6}));
    BOOST_TEST(shelves == 2);
    BOOST_TEST(messages(for_each_record<checked_store>("<>", keep)) == "1:1: this shelf is empty");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
