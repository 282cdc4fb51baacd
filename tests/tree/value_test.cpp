#include <cstdint>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/grammar.hpp>
#include <quern/json/text.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

static_assert(std::ranges::forward_range<tree::children<tree::value>> &&
              std::ranges::sized_range<tree::children<tree::member>>);

struct entry {
    std::string_view name;
    tree::value data;
};
constexpr auto entry_rule =
    rule<"entry", entry>(field<&entry::name>[run_of<ascii::letter>] > field<&entry::data>[recurse<json::text>]);
constexpr auto entries = rule<"entries", list<entry>>(*entry_rule);

BOOST_AUTO_TEST_SUITE(tree_value)

BOOST_AUTO_TEST_CASE(values_are_reached_by_key_and_index) {
    const std::string text = sample("mill.json");
    const auto mill = parse<json::text>(text);
    BOOST_TEST(((*mill)["built"].get<int>() == 1742));
    BOOST_TEST(((*mill)["built"].get<double>() == 1742.0));
    BOOST_TEST(((*mill)["working"].get<bool>() == true));
    BOOST_TEST(((*mill)["stones"][1]["diameter"].get<double>() == 1.2));
    BOOST_TEST(((*mill)["stones"][1]["note"].get<std::string>() == "\xC2\xBD worn"));
    BOOST_TEST(((*mill)["owner"].exists() && (*mill)["owner"].kind() == tree::kind::none));
}

BOOST_AUTO_TEST_CASE(what_is_not_there_gives_nothing) {
    const auto list = parse<json::text>(R"([300, -1, 1.5, "text", 18446744073709551615])");
    BOOST_TEST(!(*list)["key"][3]["deeper"].exists());
    BOOST_TEST(!(*list)[5].exists());
    BOOST_TEST((!(*list)[0].get<std::uint8_t>() && !(*list)[1].get<unsigned>() && !(*list)[4].get<std::int64_t>()));
    BOOST_TEST((!(*list)[2].get<int>() && !(*list)[3].get<double>() && !(*list)[0].get<std::string>() &&
                !(*list)[0].get<bool>()));
    BOOST_TEST(((*list)[4].get<double>() == 0x1p64));
    BOOST_TEST(((*list)[3].size() == 0 && (*list)[3].items().empty() && list->members().empty()));
}

BOOST_AUTO_TEST_CASE(members_keep_their_order_and_the_first_key_wins) {
    const auto map = parse<json::text>(R"({"\u0061": [1, ["\n"]], "b": 2, "a": 3})");
    std::string keys;
    for (const auto& [key, value] : map->members()) keys += key.decoded() + std::to_string(value.size());
    BOOST_TEST(keys == "a2b0a0");
    BOOST_TEST(((*map)["a"].kind() == tree::kind::list));
}

BOOST_AUTO_TEST_CASE(a_tree_may_be_a_field_of_a_record) {
    const std::string text = repeated("a[1,2]b{\"k\":3}", 300);
    const auto all = parse<spec_of<entries>>(text);
    BOOST_REQUIRE_EQUAL(all->size(), 600U);
    BOOST_TEST((all->front().data[1].get<int>() == 2));
    BOOST_TEST((all->back().data["k"].get<int>() == 3));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
