#include <string>

#include <boost/test/unit_test.hpp>

#include "reading.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

// The dump of the one face or patch in a map, without its points and the decimal places of whole numbers.
std::string only_surface(const std::string& text) {
    std::string all = replaced(contents_of_map(text), ".0", "");
    const std::size_t end = all.find('}');
    if (!all.starts_with("{") || end == std::string::npos) return all;
    const std::size_t start = all.rfind("[{", end) + 2;
    return replaced(all.substr(start, end - start), R"("points":[[1,2,3],[4,5,6],[7,8,9]],)", "");
}

std::string face_dump(const std::string& rest) {
    return only_surface(in_brush(face_with(rest)));
}

std::string value_of_key(const std::string& items) {
    const auto map = parsed_map(in_entity(items));
    return map ? std::string(map->entities()[0].find("k").value_or("(none)")) : messages(map);
}

BOOST_AUTO_TEST_SUITE(specs_quake_dialects)

BOOST_AUTO_TEST_CASE(standard_and_valve_faces_take_a_tail) {
    const std::string standard = R"("texture":"t","offset":[10,11],"rotation":12,"scale":[13,14])";
    BOOST_TEST(face_dump("t 10 11 12 13 14") == standard);
    BOOST_TEST(face_dump("t 10 11 12 13 14 -1") == standard + R"(,"tail":[-1])");
    BOOST_TEST(face_dump("t 10 11 12 13 14 4294967295 2 3") == standard + R"(,"tail":[4294967295,2,3])");
    BOOST_TEST(face_dump("t 10 11 12 13 14 1 2 3 4 5 6") == standard + R"(,"tail":[1,2,3,4,5,6])");
    BOOST_TEST(face_dump("t [ 1 2 3 4 ] [5 6 7 8]9 .5 5. 1e2 +2 3") ==
               R"("texture":"t","axes":[[1,2,3,4],[5,6,7,8]],"rotation":9,"scale":[0.5,5],"tail":[100,2,3])");
    for (const char* tail : {"1 2", "1 2 3 4", "1 2 3 4 5", "1 2 3 4 5 6 7"}) {
        BOOST_TEST(parsed_map(in_brush(face_with("t 0 0 0 1 1 ") + tail)).error_count() == 1U);
    }
}

BOOST_AUTO_TEST_CASE(brush_primitives_have_a_matrix) {
    BOOST_TEST(only_surface(in_brush("brushDef { " + face_with("( ( 1 2 3 ) ( 4 5 6 ) ) t 7 8 9 }"))) ==
               R"("matrix":[[1,2,3],[4,5,6]],"texture":"t","tail":[7,8,9])");
    BOOST_TEST(only_surface("Version 2\n" + in_brush(R"(brushDef3 { ( 1 2 3 4 ) ( ( 1 2 3 ) ( 4 5 6 ) ) "a b" })")) ==
               R"("plane":[1,2,3,4],"matrix":[[1,2,3],[4,5,6]],"texture":"a b")");
}

BOOST_AUTO_TEST_CASE(patches_have_rows_of_points) {
    BOOST_TEST(only_surface(in_brush("patchDef2 { t ( 2 1 0 0 0 ) ( ( ( 1 2 3 4 5 ) ) ( ( 6 7 8 9 0 ) ) ) }")) ==
               R"("texture":"t","header":[2,1,0,0,0],"rows":[[[1,2,3,4,5]],[[6,7,8,9,0]]])");
    BOOST_TEST(only_surface(in_brush("PATCHDEF3{\"t\"(0 0 1 2 0 0 0)()}")) ==
               R"("texture":"t","header":[0,0,1,2,0,0,0],"rows":[])");
}

BOOST_AUTO_TEST_CASE(a_texture_runs_to_the_next_blank) {
    for (const std::string name :
         {"{grille", "*lava1", "+0btn", "#x", ";x", "4071", "a_(1)", "a//b", "a\"b", "}", "\xE9"}) {
        const auto map = parsed_map(in_brush(face_with("/* c */ " + name + "\t0 0 0 1 1")));
        BOOST_TEST_REQUIRE(messages(map) == "");
        BOOST_TEST(map->entities()[0].brushes()[0].faces()[0].texture == name);
    }
}

BOOST_AUTO_TEST_CASE(quarks_mark_is_kept_on_its_own_line_only) {
    BOOST_TEST(face_dump("t 0 0 0 1 1 //TX1").ends_with(R"("quark":"TX1")"));
    BOOST_TEST(face_dump("t 0 0 0 1 1 2 3 4//TX2 and more").ends_with(R"("tail":[2,3,4],"quark":"TX2")"));
    BOOST_TEST(face_dump("t 0 0 0 1 1\n//TX1").ends_with(R"("scale":[1,1])"));
}

BOOST_AUTO_TEST_CASE(strings_are_raw) {
    BOOST_TEST(value_of_key(R"("k" "d:\tex\new")") == R"(d:\tex\new)");
    BOOST_TEST(value_of_key("\"k\" \"a\n// } \xFF\"") == "a\n// } \xFF");
    BOOST_TEST(value_of_key(R"("k" "say \"hi\" twice" "x" "y")") == R"(say \"hi\" twice)");
    BOOST_TEST(value_of_key(R"("k" "a\\" "x" "y")") == R"(a\\)");
    BOOST_TEST(value_of_key("\"k\" \"wads\\\" \t\r\n\"x\" \"y\"") == "wads\\");
    BOOST_TEST(value_of_key(R"("k" "wads\" } {)") == "wads\\");
}

BOOST_AUTO_TEST_CASE(keys_may_repeat_or_lack_quotes) {
    BOOST_TEST(value_of_key(R"("k" "1" "" "" "a key" "" {} k 2)") == "2");
    BOOST_TEST(value_of_key(R"("K" "1")") == "(none)");
}

BOOST_AUTO_TEST_CASE(every_part_knows_its_place) {
    const auto map = parsed_map(sample("courtyard.map"));
    BOOST_TEST_REQUIRE(map->entities().size() == 3U);
    const quake::entity& world = map->entities()[0];
    const quake::face& face = world.brushes()[0].faces()[5];
    BOOST_TEST(face.place.in(map.source()) == "( 256 256 0 ) ( 256 256 1 ) ( 256 257 0 ) cobble 0 0 0 1 1 //TX1");
    BOOST_TEST((line_counter(map.source()).at(face.place.offset) == position{13, 1}));
    BOOST_TEST(world.properties()[0].place.in(map.source()) == R"("classname" "worldspawn")");
    BOOST_TEST(world.patches()[0].place.in(map.source()).starts_with("{\npatchDef2"));
    BOOST_TEST(world.brushes()[3].place.in(map.source()).ends_with("0 0 0\n}\n}"));
    BOOST_TEST(map->entities()[2].place.in(map.source()).ends_with("\"45\"\n}"));
}

BOOST_AUTO_TEST_CASE(a_file_reads_the_same_however_it_was_saved) {
    const std::string clean = sample("courtyard.map");
    const std::string wanted = contents_of_map(clean);
    BOOST_TEST_REQUIRE(wanted.starts_with(R"({"entities":[{)"));
    for (const std::string& saved :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean, clean + '\0',
          clean + "\x1A", clean.substr(0, clean.size() - 1), replaced(replaced(clean, "( ", "("), " )", ")"),
          replaced(clean, " ) ", "\t)\n\t"), replaced(clean, "\n}\n", "\n} ; a\n# b\n/* c\n*/")}) {
        BOOST_TEST(contents_of_map(saved) == wanted);
    }
    BOOST_TEST(contents_of_map("") == R"({"entities":[]})");
}

BOOST_AUTO_TEST_CASE(a_large_map_is_compact) {
    const std::string face = "( -328 1352 144 ) ( -328 1472 144 ) ( -336 1472 144 ) STONE1_3 0 0 0 1.000000 1.000000\n";
    const std::string text = repeated(in_entity(repeated("{\n" + repeated(face, 6) + "}\n", 1000)), 8);
    const auto map = quickly_parsed_map(text);
    BOOST_TEST(map->entities().back().brushes().size() == 1000U);
    BOOST_TEST(map.memory().bytes() <= 2 * text.size());
    BOOST_TEST(map.memory().allocations() < 100U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
