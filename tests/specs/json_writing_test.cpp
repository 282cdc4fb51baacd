#include <string>

#include <quern/json/text.hpp>
#include <quern/tree/node.hpp>

#include "support/properties.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

std::string rewritten(std::string_view text, const limits& bounds = {}) {
    const auto value = parse<json::text>(text);
    const auto written = write<json::text>(*value, bounds);
    return written ? *written : messages(written);
}

BOOST_AUTO_TEST_SUITE(specs_json_writing)

BOOST_AUTO_TEST_CASE(containers_are_indented_and_numbers_keep_their_kind) {
    BOOST_TEST(rewritten(R"({"a":[1,1e0,-0.0,18446744073709551615],"":{},"b":[null,true]})") ==
               "{\n  \"a\": [\n    1,\n    1.0,\n    -0.0,\n    18446744073709551615\n  ],\n  \"\": {},\n  \"b\": [\n  "
               "  null,\n    true\n  ]\n}\n");
    BOOST_TEST(rewritten(R"("\u0000\/\u0022\u00e9\u000a")") == R"("\u0000\/\u0022\u00e9\u000a")"
                                                               "\n");
    BOOST_TEST(*write<json::text>(tree::node(std::string("\0/\"\xC3\xA9\n", 6)).flatten()) ==
               "\"\\u0000/\\\"\xC3\xA9\\n\"\n");
}

BOOST_AUTO_TEST_CASE(deep_values_stay_small_and_within_the_limit) {
    const std::string deepest = repeated("[", 1024) + "1" + repeated("]", 1024);
    const std::string text = rewritten(deepest);
    BOOST_TEST((text.starts_with("[\n  [\n") && text.size() < 70 * deepest.size()));
    for (const std::size_t nesting : {10U, 1023U}) {
        BOOST_TEST(rewritten(deepest, {.nesting = nesting})
                       .ends_with("nesting is deeper than the limit of " + std::to_string(nesting)));
    }
}

BOOST_AUTO_TEST_CASE(generated_texts_have_every_property) {
    check_properties<json::text>(200);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
