#include <quern/atlas/xml.hpp>

#include "codec.hpp"

namespace {

using namespace quern;

using namespace support;

std::string xml(std::string_view text) {
    return read<atlas::xml>(text);
}

std::string in_map(const std::string& members) {
    return xml("<atlas><map>" + members + "</map></atlas>");
}

BOOST_AUTO_TEST_SUITE(specs_atlas_xml)

BOOST_AUTO_TEST_CASE(what_xml_allows_is_read) {
    BOOST_TEST(xml("<?xml version='1.0'?>\n<!-- a > b -->\n<!DOCTYPE atlas [<!ENTITY e ']>'><!-- ' -->]>\n<atlas "
                   "><map/><!----><map ></map ></atlas >\n") == "[{},{}]");
    BOOST_TEST(xml("<atlas/>") == "[]");
    BOOST_TEST(
        in_map("<string\n name = 'a\"&gt;'> &lt;&amp;amp;&#233;&#x20AC;<![CDATA[<&]]><!-- x -->\xE9 </string>") ==
        R"([{"a\">":" <&amp;é€<&\udce9 "}])");
    BOOST_TEST(in_map("<list name='l'><int/><int></int><int> "
                      "7\n</int><float/><float>-.5</float><string/><none/><none></none><list/></list>") ==
               R"([{"l":[0,0,7,0.0,-0.5,"",null,null,[]]}])");
}

BOOST_AUTO_TEST_CASE(what_real_files_get_wrong_is_a_warning) {
    BOOST_TEST(in_map("<int name='a'>-1.8</int>").ends_with(R"(of this int are kept [{"a":-1}])"));
    BOOST_TEST(in_map("<int id='1' name='a'>1</int>") ==
               R"(1:18: this attribute means nothing here, and is not kept [{"a":1}])");
    BOOST_TEST(xml("<atlas><map/>\n<atlas>\n") == "2:1: this should be </atlas> [{}]");
    BOOST_TEST(xml("<atlas><map/>\n") == "1:14: the stream ends without being closed [{}]");
    BOOST_TEST(!parse<atlas::xml>("<atlas>", {.is_strict = true}));
}

BOOST_AUTO_TEST_CASE(a_mistake_has_its_place) {
    BOOST_TEST(xml("<!DOCTYPE a [<!ENTITY e 'x'>]><atlas><map><string name='a'>&e;</string></map></atlas>")
                   .starts_with("1:60: this is none of XML's five"));
    BOOST_TEST(in_map("<string name='a'>&#xD800;</string>") == "1:30: this escape is no character");
    BOOST_TEST(in_map("<int>1</int>").starts_with("1:17: expected name attribute"));
    BOOST_TEST(in_map("<int name='a'>x</int>").starts_with("1:27: expected"));
    BOOST_TEST(in_map("<int name='a'>1</float>").starts_with("1:30: expected 'int'"));
    BOOST_TEST(in_map("<bool name='a'/>").starts_with("1:14: expected"));
    BOOST_TEST(xml("<world/>") ==
               "1:1: expected greeting, comment, '<!DOCTYPE' or '<atlas' in stream, found '<world/>'");
    BOOST_TEST(!parse<atlas::xml>("<atlas><map><string name='a'>b"));
}

BOOST_AUTO_TEST_CASE(the_writer_keeps_text_text) {
    using tree::node;
    BOOST_TEST(*write<atlas::xml>(
                   node::list({node::map({{"a\"\n", "<b>&\r\n"}, {"l", node::list({1, nullptr})}})}).flatten()) ==
               "<atlas>\n  <map>\n    <string name=\"a&quot;&#10;\">&lt;b&gt;&amp;&#13;\n</string>\n"
               "    <list name=\"l\">\n      <int>1</int>\n      <none></none>\n    </list>\n  </map>\n</atlas>\n");
}

BOOST_AUTO_TEST_CASE(properties) {
    check_codec<atlas::xml>("<atlas><map>", "<map name='a'>");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
