#include <array>
#include <string>
#include <vector>

#include <quern/quake/map.hpp>

#include "support/properties.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

std::string written(const quake::document& map) {
    const auto text = write<quake::map>(map);
    return text ? *text : messages(text);
}

std::string rewritten(std::string_view text) {
    return written(*parse<quake::map>(text));
}

// A map of one property and one face, built from nothing.
std::string written_with(std::string_view value, std::string_view texture, std::size_t number_count = 14) {
    const std::vector<double> numbers(number_count, 1e-7);
    const std::array faces = {quake::face{.numbers = numbers, .texture = texture, .place = {}}};
    const std::array brushes = {quake::brush{.face_list = faces, .place = {}}};
    const std::array properties = {quake::property{.key = value, .value = value, .place = {}}};
    const std::array entities = {
        quake::entity{.property_list = properties, .brush_list = brushes, .patch_list = {}, .place = {}}};
    return replaced(written({.version = {}, .entity_list = entities}), "0.0000001", "n");
}

BOOST_AUTO_TEST_SUITE(specs_quake_writing)

BOOST_AUTO_TEST_CASE(a_map_is_written_as_editors_write_it) {
    const std::string wanted = R"(Version 2
{
"k" "v"
{
( 1 2 3 ) ( 4 5 6 ) ( 7 8 9 ) #t [ 1 0 0 0.5 ] [ 0 1 0 0 ] 0 1 1 4294967295 0 0 //TX2
}
{
brushDef3
{
( 1 0 0 -8 ) ( ( 1 0 0 ) ( 0 1 0 ) ) "t"
}
}
{
patchDef2
{
t
( 1 1 0 0 0 )
(
( ( 1 2 3 4 5 ) )
)
}
}
}
)";
    BOOST_TEST(rewritten(replaced(replaced(replaced(wanted, "\"", ""), "\n", " \n\n\t"), "0.5", "5e-1")) == wanted);
}

BOOST_AUTO_TEST_CASE(a_texture_is_quoted_only_if_it_must_be) {
    const std::string before = "{\n\"k\" \"k\"\n{\n( n n n ) ( n n n ) ( n n n ) ";
    BOOST_TEST(written_with("k", "a\"b") == before + "a\"b n n n n n\n}\n}\n");
    for (const std::string name : {"", "a b", "//a", "/*a"})
        BOOST_TEST(written_with("k", name) == before + replaced("\"@\" n n n n n\n}\n}\n", "@", name));
    BOOST_TEST(written_with("k", "a\" b") == "0:0: texture: this format has no way to write '\"a\" b\"' in face");
}

BOOST_AUTO_TEST_CASE(a_string_never_changes_the_structure) {
    BOOST_TEST(written_with("c:\\wads\\", "t").starts_with("{\n\"c:\\wads\\\"\n\"c:\\wads\\\"\n{\n"));
    BOOST_TEST(written_with("} {\n//", "t").starts_with("{\n\"} {\n//\" \"} {\n//\"\n{\n"));
    for (const char* value : {"a\" \"b\" \"c", "a\\\"\nb"}) {
        BOOST_TEST(written_with(value, "t").starts_with("0:0: key: this format has no way to write"));
    }
}

BOOST_AUTO_TEST_CASE(a_face_with_the_wrong_count_of_numbers_is_refused) {
    for (const std::size_t count : {0U, 13U, 16U, 21U}) {
        BOOST_TEST(written_with("k", "t", count) == "0:0: this format has no way to write the values in face");
    }
}

BOOST_AUTO_TEST_CASE(generated_maps_have_every_property) {
    check_properties<quake::map>(200);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
