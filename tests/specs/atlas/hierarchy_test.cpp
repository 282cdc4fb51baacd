#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/atlas/bach.hpp>
#include <quern/atlas/check.hpp>
#include <quern/atlas/codec.hpp>
#include <quern/atlas/dispatcher.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

using tree::node;

static_assert(atlas::builtin::is_a("appearance", "info") && !atlas::builtin::is_a("move", "info") &&
              !atlas::builtin::is_a("x", "x"));

std::string problems_in(std::string_view text) {
    const auto objects = parse<atlas::bach>(text);
    atlas::hierarchy types;
    types.add(*objects);
    types.add(atlas::builtin::definitions());
    return messages(atlas::check(objects, types));
}

BOOST_AUTO_TEST_SUITE(specs_atlas_hierarchy)

BOOST_AUTO_TEST_CASE(a_greeting_names_its_codec) {
    BOOST_TEST((atlas::codec_named_in("ATLAS a\n\tIWILL Bach_beta2\n\n[") == atlas::codec::bach));
    BOOST_TEST(
        (atlas::codec_named_in("ATLAS a\r\nICAN Binary\r\nICAN Packed\r\nICAN XML\r\n\r\n") == atlas::codec::packed));
    BOOST_TEST((atlas::codec_named_in("ATLAS\nICAN Packed\nIWILL XML\n") == atlas::codec::xml));
    BOOST_TEST(!atlas::codec_named_in("[$a=IWILL XML]"));
}

BOOST_AUTO_TEST_CASE(an_attribute_comes_from_the_nearest_ancestor) {
    const std::string text = sample("mill.bach");
    const auto objects = parse<atlas::bach>(text);
    atlas::hierarchy types;
    types.add(*objects);
    types.add_missing_ancestors();
    BOOST_TEST((types.definitions().size() == 5U && types.is_a("sift", "root") && !types.is_a("grind", "sift")));
    std::string origins;
    for (const atlas::attribute& one : types.attributes("sift")) {
        if (one.name < "id" && one.name > "c") origins += one.name + ":" + one.origin->id + " ";
    }
    BOOST_TEST(origins == "children:grind from:root_operation future_seconds:root_operation grain:sift ");
    const tree::value message = (*objects)[2];
    BOOST_TEST((types.value_of(message, "turns").get<int>() == 12 &&
                types.value_of(message, "grain").get<std::string>() == "rye"));
    BOOST_TEST(messages(atlas::check(objects, types)) == "");
    BOOST_TEST(atlas::hierarchy::of_2002().definitions().size() == 29U);
}

BOOST_AUTO_TEST_CASE(an_operation_goes_to_its_nearest_handler_in_either_form) {
    const auto types = atlas::hierarchy::of_2002();
    atlas::dispatcher route(types);
    std::string taken;
    for (const char* id : {"info", "perception", "set"})
        route.on(id, [&, id](const atlas::operation& op) {
            taken += id + std::to_string(op.arguments().size()) + op.from().value_or("") + " ";
        });
    BOOST_TEST(!route.on("nonsense", {}));
    const auto messages =
        parse<atlas::bach>(R"({parent:"move", args:[{},{}], from:"a"} {parents:["info","sight"], arg:{}}
                                                {parents:["unheard","error"]} {parent:"look", serialno:7, seconds:2})");
    std::vector<bool> handled;
    for (const tree::value message : messages->items()) handled.push_back(route(message));
    BOOST_TEST(taken == "set2a perception1 info0 ");
    BOOST_TEST((handled == std::vector{true, true, true, false}));
    const atlas::operation look((*messages)[3]);
    BOOST_TEST((look.serialno() == 7 && look.seconds() == 2.0 && !look.refno() && !look.to()));
}

BOOST_AUTO_TEST_CASE(definitions_are_checked) {
    BOOST_TEST(problems_in("{id:\"a\", parent:\"b\"}\n{id:\"b\", parents:[\"a\"]}") ==
               "2:20: through 'a', 'b' is its own ancestor");
    BOOST_TEST(problems_in(R"({id:"a", parent:"acton"})") ==
               "1:18: the parent 'acton' is not defined; did you mean 'action'?");
    BOOST_TEST(problems_in("{id:\"a\", children:[\"b\"]}\n{id:\"b\"}\n{id:\"c\", parent:\"a\"}") ==
               "1:21: 'b' does not have 'a' as a parent\n3:18: 'a' does not list 'c' among its children");
    BOOST_TEST(problems_in("{id:\"a\"}\n{id:\"a\", x:1}") == "2:6: 'a' is already defined, and that definition counts");
}

BOOST_AUTO_TEST_CASE(messages_are_checked) {
    BOOST_TEST(problems_in(R"({parent:"move", seconds:1, e_mine:[], arg:{parent:"any thing"}})") == "");
    BOOST_TEST(problems_in(R"({parent:"sight", args:[{objtype:"op", parent:"mvoe"}]})") ==
               "1:47: there is no operation 'mvoe'; did you mean 'move'?");
    BOOST_TEST(problems_in(R"({parent:"move", serialno:1.5, args:{}})") ==
               "1:17: expected an integer for 'serialno', found a real\n1:31: expected a list for 'args', found a map");
}

BOOST_AUTO_TEST_CASE(a_long_ring_of_parents_is_one_error) {
    constexpr int count = 20'000;
    std::string text;
    for (int i = 0; i < count; ++i)
        text += "{id:\"t" + std::to_string(i) + "\", parent:\"t" + std::to_string((i + 1) % count) + "\"}\n";
    BOOST_TEST(problems_in(text) == "20000:23: through 't0', 't19999' is its own ancestor");
    BOOST_TEST(problems_in(text + repeated("{parent:\"t0\"}", count))
                   .ends_with("ancestor\n20001:10: this has more ancestors than the limit of 1024, so messages are not "
                              "checked from here on"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
