#include <quern/atlas/packed.hpp>

#include "codec.hpp"

namespace {

using namespace quern;

using namespace support;

std::string packed(std::string_view text) {
    return read<atlas::packed>(text);
}

BOOST_AUTO_TEST_SUITE(specs_atlas_packed)

BOOST_AUTO_TEST_CASE(each_item_is_a_mark_a_name_and_its_data) {
    BOOST_TEST(packed("ATLAS s\nICAN Packed\n\n[$s=a b\n=c@i=-3#f=2@n=(l=$@#1e+06[]())[m=$=]]\r\n []") ==
               R"([{"s":"a b\n=c","i":-3,"f":2.0,"n":null,"l":["",null,1000000.0,{},[]],"m":{"":""}},{}])");
    BOOST_TEST(packed("[\n@a=1\r\n[b=]\n]") == R"([{"a":1,"b":{}}])");
    BOOST_TEST(packed("[$k+3D=+2b+2B+5d+e9]") == R"([{"k=":"++]\udce9"}])");
}

BOOST_AUTO_TEST_CASE(a_mistake_has_its_place) {
    BOOST_TEST(packed("[$a=1+2]") == "1:6: this escape needs two hexadecimal digits");
    BOOST_TEST(packed("[$a=+2") == "1:5: the input ends inside this escape");
    BOOST_TEST(packed("[$a]") == "1:4: expected '=' in name, found ']'");
    BOOST_TEST(packed("[@a=99999999999999999999]").starts_with("1:5: this integer is not between"));
    BOOST_TEST(packed("[@a=1.5]").starts_with("1:5: expected"));
    BOOST_TEST(packed("[(a=]").starts_with("1:5: expected"));
    BOOST_TEST(packed("[][$a=b").starts_with("1:8: expected"));
}

BOOST_AUTO_TEST_CASE(the_writer_escapes_every_mark) {
    using tree::node;
    BOOST_TEST(*write<atlas::packed>(
                   node::list({node::map({{"a=", "+[]()@#$=\r\n"}, {"n", nullptr}, {"f", 2.0}})}).flatten()) ==
               "[$a+3d=+2b+5b+5d+28+29+40+23+24+3d+0d+0a@n=#f=2]\n");
    check_codec<atlas::packed>("[", "[a=");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
