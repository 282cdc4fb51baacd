#include <quern/atlas/bach.hpp>
#include <quern/parser.hpp>

#include "codec.hpp"

namespace {

using namespace quern;

using namespace support;

std::string bach(std::string_view text) {
    return read<atlas::bach>(text);
}

BOOST_AUTO_TEST_SUITE(specs_atlas_bach)

BOOST_AUTO_TEST_CASE(a_stream_is_maps_with_or_without_brackets_and_a_greeting) {
    BOOST_TEST(bach("") == "[]");
    BOOST_TEST(bach("{a:1} # remark {\n{b:[]}") == R"([{"a":1},{"b":[]}])");
    BOOST_TEST(bach("\xEF\xBB\xBF"
                    "ATLAS [x]\r\n\tIWILL Bach\r\n\r\n[{}, {a:{}},{}]") == R"([{},{"a":{}},{}])");
}

BOOST_AUTO_TEST_CASE(names_strings_and_numbers_keep_their_meaning) {
    BOOST_TEST(bach(R"({_m:1, 0x1:2, -1x0 :3, a b#c:4, "x:y":5, :6, _m:7})") ==
               R"([{"_m":1,"0x1":2,"-1x0":3,"a b#c":4,"x:y":5,"":6,"_m":7}])");
    BOOST_TEST(bach("{s:\"a\\\\n\\\"\\n\nb\"}") == R"([{"s":"a\\n\"n\nb"}])");
    BOOST_TEST(bach("{mass # in kg\n: 1}") == R"([{"mass":1}])");
    BOOST_TEST(bach("{n:[1e+06,+5,-.5,1.,9223372036854775807]}") ==
               R"([{"n":[1000000.0,5,-0.5,1.0,9223372036854775807]}])");
}

BOOST_AUTO_TEST_CASE(commas_may_be_wrong_with_a_warning_unless_strict) {
    BOOST_TEST(bach("{l:[1 2]}") == R"(1:7: a comma is missing before this [{"l":[1,2]}])");
    BOOST_TEST(bach("[{}\n{},\n{},]") ==
               "2:1: a comma is missing before this\n3:4: the comma before this separates nothing [{},{},{}]");
    BOOST_TEST(bach("{,a:1}") == R"(1:2: this comma separates nothing [{"a":1}])");
    BOOST_TEST(bach("[{},{},\n") == "1:7: the stream ends without being closed [{},{}]");
    BOOST_TEST(!parse<atlas::bach>("{l:[1 2]}", {.is_strict = true}));
}

BOOST_AUTO_TEST_CASE(a_mistake_has_its_place) {
    BOOST_TEST(bach("{about:this place:\"x\"}") == "1:8: expected value in member, found 'this'");
    BOOST_TEST(bach("{n:9223372036854775808}").starts_with("1:4: this integer is not between"));
    BOOST_TEST(bach("{n:1.5.2}") == "1:4: expected number, string, map or list in value, found '1.5.2'");
    BOOST_TEST(bach("[{},{a:[").starts_with("1:9: expected value, ',' or ']'"));
    BOOST_TEST(bach("{a:\"x}") == "1:4: this string is never closed");
    BOOST_TEST(bach("[1]").starts_with("1:2: expected map, ',' or ']'"));
}

BOOST_AUTO_TEST_CASE(the_writer_quotes_odd_names_and_has_no_none) {
    using tree::node;
    BOOST_TEST(*write<atlas::bach>(node::list({node::map({{"id", "a"}, {"~x", node::list({1, 2.0})}})}).flatten()) ==
               "[\n  {\n    id: \"a\",\n    \"~x\": [1, 2.0]\n  }\n]\n");
    BOOST_TEST(!write<atlas::bach>(node::list({node::map({{"a", nullptr}})}).flatten()));
    check_codec<atlas::bach>("", "{a:[");
}

BOOST_AUTO_TEST_CASE(a_warm_parser_allocates_nothing) {
    parser<atlas::bach> reader;
    const std::string large = "{l:[" + repeated("1,", 5000) + "2]}";
    reader.parse(large);
    reader.parse("{a:1}");
    BOOST_TEST(json_of(*reader.parse("{b:\"\\\"\"}")) == R"([{"b":"\""}])");
    BOOST_TEST(!reader.parse("{b}"));
    const std::size_t before = detail::allocations_in_thread;
    reader.parse("{a:1}");
    const tree::value again = *reader.parse(large);
    const std::size_t after = detail::allocations_in_thread;
    BOOST_TEST(again[0]["l"][5000].get<int>().value_or(0) == 2);
    BOOST_TEST(after == before);
}

BOOST_AUTO_TEST_CASE(a_parser_keeps_its_limits_and_nothing_of_the_last_input) {
    parser<atlas::bach> reader({.document_bytes = 20, .warnings = 1});
    BOOST_TEST(reader.parse("{a:1}")->size() == 1U);
    const auto& refused = reader.parse("{a:1}{a:1}{a:1}{a:1}{a:1}");
    BOOST_TEST(refused.error_count() == 1U);
    BOOST_TEST(refused->size() == 0U);
    const auto& warned = reader.parse("{a:1 b:2 c:3}");
    BOOST_TEST(warned.error_count() == 0U);
    BOOST_TEST(warned.warning_count() == 2U);
    BOOST_TEST(warned.diagnostics().size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
