#include <string>

#include <quern/quake/strict_map.hpp>

#include "damage.hpp"
#include "reading.hpp"
#include "support/parsing.hpp"
#include "support/properties.hpp"

namespace {

using namespace quern;
using namespace support;

static_assert(fused<quake::strict::plane_rule, quake::strict_map::grammar>);

std::string errors(std::string_view text) {
    return messages(parsed<quake::strict_map>(text));
}

std::string planes(std::size_t count) {
    return repeated(face_with("t 0 0 0 1 1\n"), count);
}

std::string errors_for_plane(const std::string& plane) {
    return errors(in_brush(plane + "\n" + planes(3)));
}

BOOST_AUTO_TEST_SUITE(specs_quake_strict)

BOOST_AUTO_TEST_CASE(the_rules_take_any_words_as_texture_and_flags) {
    const auto map = parsed<quake::strict_map>(in_entity(R"("a//b" "d:\tex\")"
                                                         "\n{" +
                                                         face_with("{a/b -1 2 3 x \"y//z\n") + planes(3) + "}"));
    BOOST_TEST_REQUIRE(messages(map) == "");
    const quake::strict::plane& plane = map->entities[0].brushes[0].planes[0];
    BOOST_TEST(
        (plane.numbers[8] == 9 && plane.texture == "{a/b" && plane.alignment[0] == -1 && plane.flags[1] == "\"y"));
    BOOST_TEST(map->entities[0].properties[0].value == R"(d:\tex\)");
    BOOST_TEST(errors(replaced(sample("cell.map"), " ", "\r\n")).starts_with("2:1: "));
    BOOST_TEST(errors(in_brush(replaced(planes(4), " ", "\r\n"))) == "");
    BOOST_TEST(errors("{}") == "");
}

BOOST_AUTO_TEST_CASE(they_take_nothing_that_later_tools_allow) {
    BOOST_TEST(errors("// nothing\n") == "1:11: expected entity in map, found end of input");
    BOOST_TEST(errors(in_brush(planes(3))) == "7:1: expected plane in brush, found '}'; it needs at least 4");
    BOOST_TEST(errors(in_entity("{\n" + planes(4) + "}\n\"a\" \"b\"\n\"c\" \"d\"")) ==
               "8:1: keys must come before brushes");
    BOOST_TEST(errors(in_entity("a \"b\"")) == "2:1: expected property, brush or '}' in entity, found 'a'");
    BOOST_TEST(errors("; remark\n{}") == "1:1: expected entity or end of input in map, found ';'");
    BOOST_TEST(errors_for_plane("( 1.5 2 3 ) ( 4 5 6 ) ( 7 8 9 ) t 0 0 0 1 1") ==
               "3:3: expected integer in plane, found '1.5'");
    BOOST_TEST(errors_for_plane(face_with("t 0 0 4.5 1 1")) == "3:37: expected integer in plane, found '4.5'");
    BOOST_TEST(errors_for_plane(face_with("t [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1")) ==
               "3:33: expected integer in plane, found '['");
    BOOST_TEST(errors_for_plane(face_with("t 0 0 0 1 1 0")) == "3:43: expected plane or '}' in brush, found '0'");
    BOOST_TEST(errors_for_plane(face_with("t 0 0 0 1")) == "3:40: expected flag in plane, found end of line");
}

BOOST_AUTO_TEST_CASE(a_stray_brace_does_not_also_make_its_brush_too_short) {
    for (const std::string brace : {"{\n", "}\n"}) {
        for (std::size_t before = 1; before < 6; ++before)
            BOOST_TEST(parsed<quake::strict_map>(in_brush(planes(before) + brace + planes(6 - before))).error_count() ==
                       1U);
    }
}

BOOST_AUTO_TEST_CASE(ten_mistakes_far_apart_are_ten_errors) {
    const auto read = [](const std::string& text, std::set<std::string>& whole) -> report {
        const auto map = parse<quake::strict_map>(text);
        for (const quake::strict::entity& entity : map->entities) {
            for (const quake::strict::brush& brush : entity.brushes) add_if_whole(brush.planes, whole);
        }
        return map;
    };
    for (const bool only_structure : {false, true}) check_recovery(only_structure, read);
}

BOOST_AUTO_TEST_CASE(properties) {
    check_properties<quake::strict_map>(40);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
