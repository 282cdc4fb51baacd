#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/tree/dump.hpp>
#include <quern/xcs/script.hpp>

#include "support/parsing.hpp"
#include "support/properties.hpp"

namespace {

using namespace quern;
using namespace support;

// The statements that were read, as JSON, after any messages.
std::string read(std::string_view text) {
    const auto script = parsed<xcs::script>(text);
    text_buffer out;
    for (const xcs::statement& one : *script) {
        out.append(std::string(one.name) + (one.is_assignment ? "=" : ""));
        json_writer json(out);
        json.begin_array();
        for (const xcs::term& written : one.terms) dump(json, written.value);
        json.end_array();
    }
    return messages(script) + std::string(out.view());
}

BOOST_AUTO_TEST_SUITE(specs_xcs_script)

BOOST_AUTO_TEST_CASE(a_word_is_a_string_unless_all_of_it_is_something_else) {
    BOOST_TEST(read("x 3d #ff0000 a/b.png 1e 1.2.3 - truer TRUE http://x/*y*/") ==
               R"(x["3d","#ff0000","a/b.png","1e","1.2.3","-","truer","TRUE","http://x/*y*/"])");
    BOOST_TEST(read("x -7 +1 10.0 .5 1e3 true false") == "x[-7,1,10.0,0.5,1000.0,true,false]");
    BOOST_TEST(read("x 9223372036854775808px") == R"(x["9223372036854775808px"])");
    BOOST_TEST(read("x 9223372036854775808").starts_with("1:3: this integer is not between"));
    BOOST_TEST(read(R"(+jump a"b"{}1)") == R"(+jump["a","b",[],1])");
}

BOOST_AUTO_TEST_CASE(joins_and_references_are_tuples_and_calls) {
    BOOST_TEST(read("a.b = x, $y.z;; /* */ // c") == R"(a.b=[{"tuple":["x",{"call":"y.z","args":[],"kw":{}}]}])");
    const std::string text = "a =  { 1 } , 2 ;";
    BOOST_TEST(parse<xcs::script>(text)->front().terms.front().place.in(text) == "{ 1 } , 2");
}

BOOST_AUTO_TEST_CASE(a_file_reads_the_same_however_it_was_saved) {
    const std::string clean = sample("game.xcs") + "motd = \"two\nlines\"";
    BOOST_TEST(read(clean).ends_with(R"(motd=["two\nlines"])"));
    for (const char* line_break : {"\r\n", "\r"})
        BOOST_TEST(read("\xEF\xBB\xBF" + replaced(clean, "\n", line_break)) == read(clean));
}

BOOST_AUTO_TEST_CASE(a_missing_semicolon_is_found_where_it_belongs) {
    const std::string missing = "a ';' is missing at the end of this statement";
    BOOST_TEST(read("a = 1\nb = 2;") == "1:6: " + missing + "a=[1]b=[2]");
    BOOST_TEST(read("a = 1 // one\n\nquit") == "1:6: " + missing + "a=[1]quit[]");
    BOOST_TEST(read("echo 1\nb = 2;") == "1:7: " + missing + "echo[1]b=[2]");
    BOOST_TEST(read("echo 1\nb 2;") == R"(echo[1,"b",2])");
}

BOOST_AUTO_TEST_CASE(reading_goes_on_after_the_next_semicolon) {
    BOOST_TEST(read("a = 1 }; b = 3") == "1:7: expected ',', ';' or end of input in statement, found '}'b=[3]");
    BOOST_TEST(read("a = x y { z }; b") ==
               R"(1:7: an assignment takes one value; put several in braces or in quotesa=["x"]b[])");
    BOOST_TEST(read("a = { 1 2; b") == "1:10: expected item or '}' in list, found ';'b[]");
    BOOST_TEST(read("} a; b") == "1:1: expected statement or ';' in script, found '}'b[]");
    BOOST_TEST(read("5 = 1; b") == "1:1: expected statement or ';' in script, found '5'b[]");
    BOOST_TEST(read("a = ; b") == "1:5: expected value in statement, found ';'b[]");
    BOOST_TEST(read("a $ x; b").starts_with("1:4: expected name in reference"));
    BOOST_TEST(read("a 1, ; b").starts_with("1:6: expected another part in value, found ';'"));
    BOOST_TEST(read(R"(a "\q"; b)") == "1:4: this is not an escapeb[]");
    BOOST_TEST(read("a; /* b") == "1:4: this comment is never closeda[]");
    BOOST_TEST(read("a " + repeated("{", 2000)) == "1:1027: nesting is deeper than the limit of 1024");
}

BOOST_AUTO_TEST_CASE(commas_between_the_numbers_of_a_list_get_a_warning) {
    BOOST_TEST(read("a = { 1, 2.5, 3 }") ==
               R"(1:7: commas join these numbers into one string; a list takes no commasa=[[{"tuple":[1,2.5,3]}]])");
    BOOST_TEST(messages(parsed<xcs::script>("a = { 1, 2, x  y, 3 }; b = 1, 2")) == "");
}

BOOST_AUTO_TEST_CASE(a_first_name_that_looks_like_a_byte_order_mark_is_written_after_one) {
    for (const std::string_view text : {" \xEF\xBB\xBF"
                                        "5;",
                                        " \xFF\xFE;"})
        BOOST_TEST(*write<xcs::script>(*parse<xcs::script>(text)) ==
                   "\xEF\xBB\xBF" + std::string(text.substr(1)) + "\n");
}

BOOST_AUTO_TEST_CASE(properties) {
    check_properties<xcs::script>(64);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
