#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

struct lamp {
    std::string_view name;
    std::optional<int> power;
    std::variant<bool, double, std::string_view> mode;
    std::array<double, 2> spot{};
    list<int> links;
    std::vector<std::string_view> tags;
    quern::place place;
};

constexpr auto name = run_of<ascii::letter, "name">;
constexpr auto power = -(":"_t > field<&lamp::power>[integer<int>]);
constexpr auto mode = field<&lamp::mode>[("on"_kw >> constant<true>) | real<double> | name];
constexpr auto spot = field<&lamp::spot>["("_t > real<double> > ","_t > real<double> > ")"_t];
constexpr auto extras = *(field<&lamp::links>[integer<int>] | ("#"_t > field<&lamp::tags>[name]));
constexpr auto lamp_rule =
    rule<"lamp", lamp>(locate<&lamp::place>[field<&lamp::name>[name] > power > "="_t > mode > spot > extras]);
constexpr auto lamps = rule<"lamps", std::vector<lamp>>(spaced[lamp_rule % ";"_t]);

constexpr auto table =
    rule<"table", list<list<int>>>(spaced[*rule<"row", list<int>>(times<1, 3>[integer<int>] > ";"_t)]);
constexpr auto spelling = rule<"spelling", std::string_view>(spaced[omit[name] >> raw[times<20>[integer<int>]]]);

struct group {
    int label = 0;
    std::vector<group> inside;
};
struct group_spec;
constexpr auto inside = field<&group::inside>["("_t > *recurse<group_spec> > ")"_t];
struct group_spec {
    static constexpr auto grammar = rule<"group", group>(field<&group::label>[integer<int>] >> -inside);
};
constexpr auto groups = spaced[recurse<group_spec>];

struct server {
    std::string host = "localhost";
    std::vector<int> ports = {80};
    std::optional<std::string> note;
    std::vector<std::string> aliases;
    int level = 1;
};
constexpr auto server_option =
    ("host"_kw > field<&server::host>[quern::quoted<>]) | ("ports"_kw > field<&server::ports>[*integer<int>]) |
    ("note"_kw > field<&server::note>[quern::quoted<>]) | ("alias"_kw > field<&server::aliases>[quern::quoted<>]) |
    ("level"_kw > field<&server::level>[integer<int>]);
constexpr auto server_rule = rule<"server", server>(spaced[*server_option]);
static_assert(!detail::fits_in<bool, std::string> && !detail::fits_in<std::string, std::string_view> &&
              !detail::fits_in<escaped_text, std::optional<std::string_view>>);

BOOST_AUTO_TEST_SUITE(text_binding)

BOOST_AUTO_TEST_CASE(fields_take_each_kind_of_member) {
    const auto all = parsed<lamps>(" hall: 60 = on (1, 2.5) 4 #warm 5 #old ;\nyard = 0.5 (0,0); shed = only (0,0)");
    BOOST_REQUIRE_EQUAL(all->size(), 3U);
    const lamp& hall = all->at(0);
    BOOST_TEST(hall.name == "hall");
    BOOST_TEST((hall.power == 60));
    BOOST_TEST(std::get<bool>(hall.mode));
    BOOST_TEST((hall.spot == std::array{1.0, 2.5}));
    BOOST_TEST(to_vector(hall.links) == (std::vector{4, 5}));
    BOOST_TEST(hall.tags == (std::vector<std::string_view>{"warm", "old"}));
    BOOST_TEST(hall.place.in(all.source()) == "hall: 60 = on (1, 2.5) 4 #warm 5 #old");

    const lamp& yard = all->at(1);
    BOOST_TEST((!yard.power && yard.links.empty() && yard.tags.empty()));
    BOOST_TEST(std::get<double>(yard.mode) == 0.5);
    BOOST_TEST(std::get<std::string_view>(all->at(2).mode) == "only");
}

BOOST_AUTO_TEST_CASE(lists_nest_and_survive_a_move_of_the_result) {
    auto first = parsed<table>(repeated("1; 2 3; 4 5 6;", 500));
    const auto rows = std::move(first);
    BOOST_REQUIRE_EQUAL(rows->size(), 1500U);
    BOOST_TEST(to_vector(rows->front()) == std::vector{1});
    BOOST_TEST(to_vector(rows->back()) == (std::vector{4, 5, 6}));
    BOOST_TEST(errors_of<table>("1 2 3 4;") == "1:7: expected ';' in row, found '4'");
}

BOOST_AUTO_TEST_CASE(raw_gives_the_text_without_the_skipped_ends) {
    const std::string numbers = repeated("1 ", 19) + "1";
    const auto text = parsed<spelling>("x  " + numbers + " ");
    BOOST_TEST(*text == numbers);
    BOOST_TEST(!parsed<spelling>("x " + repeated("1 ", 19)));
}

BOOST_AUTO_TEST_CASE(rules_recurse_up_to_the_limit) {
    const group root = value_of<groups>("1 (2 (3) 4)");
    BOOST_REQUIRE_EQUAL(root.inside.size(), 2U);
    BOOST_TEST(root.inside[0].inside.at(0).label == 3);
    BOOST_TEST(root.inside[1].label == 4);
    BOOST_TEST(messages(parsed<groups>("1(2(3()))", {.nesting = 3})) == "");
    BOOST_TEST(messages(parsed<groups>("1(2(3(4)))", {.nesting = 3})) == "1:7: nesting is deeper than the limit of 3");
}

BOOST_AUTO_TEST_CASE(a_default_stays_until_its_field_matches) {
    const server usual = value_of<server_rule>("");
    BOOST_TEST((usual.host == "localhost" && usual.ports == std::vector{80} && !usual.note && usual.level == 1));
    const server empty = value_of<server_rule>(R"(host "" ports)");
    BOOST_TEST((empty.host.empty() && empty.ports.empty()));
}

BOOST_AUTO_TEST_CASE(a_field_that_matches_again_adds_to_a_list_and_replaces_anything_else) {
    const server got = value_of<server_rule>(
        R"(host "a" ports 1 note "x" level 2 alias "\n" host "b" ports 2 note "\t" level 3 alias "c")");
    BOOST_TEST((got.host == "b" && got.note == "\t" && got.level == 3));
    BOOST_TEST(got.ports == (std::vector{1, 2}));
    BOOST_TEST(got.aliases == (std::vector<std::string>{"\n", "c"}));
}

struct shelf {
    std::array<double, 12> unread{1, 2};
    std::string_view name = "none";
    int level = -1;
};

BOOST_AUTO_TEST_CASE(each_large_record_starts_from_its_defaults) {
    static_assert(detail::slow_to_clear<shelf>);
    static constexpr auto shelves =
        *rule<"shelf", shelf>("("_t > -field<&shelf::name>[name] > -field<&shelf::level>[integer<int>] > ")"_t);
    const auto check = [](const auto& got) {
        BOOST_TEST_REQUIRE(got.size() == 2U);
        BOOST_TEST((got[0].name == "top" && got[0].level == 3));
        BOOST_TEST((got[1].name == "none" && got[1].level == -1 && got[1].unread == shelf{}.unread));
    };
    static constexpr auto listed = rule<"shelves", list<shelf>>(shelves);
    static constexpr auto owned = rule<"shelves", std::vector<shelf>>(shelves);
    check(*parsed<listed>("(top3)()"));
    check(*parsed<owned>("(top3)()"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
