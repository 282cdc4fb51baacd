#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/tree/checked.hpp>
#include <quern/tree/compare.hpp>
#include <quern/tree/node.hpp>

#include "support/json.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

using tree::node;

std::string json(const node& value) {
    return json_of(value.flatten().root());
}

bool same(const node& a, const node& b) {
    return a.flatten().root() == b.flatten().root();
}

BOOST_AUTO_TEST_SUITE(tree_node)

BOOST_AUTO_TEST_CASE(a_node_is_built_edited_and_copied) {
    node message;
    message["id"] = "a";
    message["args"].push_back(node::call("f", {1, node::tuple({true})}, {{"k", 2.5}}));
    message.add("id", nullptr);
    const std::string whole =
        R"({"id":"a","args":[{"call":"f","args":[1,{"tuple":[true]}],"kw":{"k":2.5}}],"id":null})";
    const node copy = message;
    message.erase("id");
    message["args"].items()[0].erase(0);
    message = message["args"];
    BOOST_TEST(json(message) == R"([{"call":"f","args":[{"tuple":[true]}],"kw":{"k":2.5}}])");
    BOOST_TEST(json(copy) == whole);
}

BOOST_AUTO_TEST_CASE(equality_ignores_the_order_of_keys_and_nothing_else) {
    BOOST_TEST(same(node::map({{"a", 1}, {"b", node::list({"x"})}}), node::map({{"b", node::list({"x"})}, {"a", 1}})));
    BOOST_TEST(!same(node::map({{"a", 1}, {"a", 2}}), node::map({{"a", 2}, {"a", 1}})));
    BOOST_TEST(!same(node::map({{"a", 1}}), node::map({{"b", 1}})));
    BOOST_TEST(!same(1, 1.0));
    BOOST_TEST(!same(INT64_MAX, INT64_MAX - 1));
    BOOST_TEST(!same(node::list({1}), node::tuple({1})));
    BOOST_TEST(!same(node::call("f", {}), node::call("g", {})));
    BOOST_TEST(!same(node::call("f", {}, {{"k", 1}}), node::call("f", {}, {{"k", 2}})));
}

BOOST_AUTO_TEST_CASE(checked_access_names_the_path) {
    const node data = node::map({{"users", node::list({node::map({{"id", 300}, {"name", "a"}})})}});
    const tree::flat cells = data.flatten();
    const tree::checked root(cells);
    BOOST_TEST(*root["users"][0]["id"].as<int>() == 300);
    BOOST_TEST(messages(root["users"][0]["id"].as<std::uint8_t>()) ==
               "0:0: users[0].id: expected an integer from 0 to 255, found 300");
    BOOST_TEST(messages(root["users"][0]["name"].as<double>()) ==
               "0:0: users[0].name: expected a number, found a string");
    BOOST_TEST(messages(root["users"][0]["age"]["x"].as<int>()) == "0:0: users[0]: there is no member 'age'");
    BOOST_TEST(messages(root["users"][1].as<tree::value>()) == "0:0: users: there is no item 1 among 1");
    BOOST_TEST(messages(root["users"]["a"].as<bool>()) == "0:0: users: expected a map, found a list");
}

BOOST_AUTO_TEST_CASE(no_depth_overflows_the_stack_and_no_width_is_quadratic) {
    constexpr std::size_t size = 100'000;
    node deep;
    node* innermost = &deep;
    for (std::size_t i = 0; i < size; ++i) innermost = &innermost->push_back({});
    BOOST_TEST((same(deep, node(deep)) && json(deep).size() == 2 * size + 4));

    node rising;
    node falling;
    for (std::size_t i = 0; i < size / 4; ++i) {
        rising[std::to_string(i)] = i;
        falling[std::to_string(size / 4 - 1 - i)] = size / 4 - 1 - i;
    }
    rising["7"] = 7;
    BOOST_TEST(same(rising, falling));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
