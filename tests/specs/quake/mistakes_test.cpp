#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "reading.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

std::string good_face() {
    return face_with("t 0 0 0 1 1\n");
}

// The messages for a bad face between two good ones, which must both survive.
std::string errors_for_face(const std::string& bad) {
    const auto map = parsed_map(in_brush(good_face() + bad + "\n" + good_face()));
    BOOST_TEST(map->entities()[0].brushes()[0].faces().size() == 2U);
    return messages(map);
}

BOOST_AUTO_TEST_SUITE(specs_quake_mistakes)

BOOST_AUTO_TEST_CASE(a_short_face_is_reported_on_its_own_line) {
    BOOST_TEST(errors_for_face(face_with("0 0 0 1 1")) == "4:40: expected number in face, found end of line");
    BOOST_TEST(errors_for_face("( 1 2 3 ) ( 4 5 6 )") == "4:20: this face stops short");
    BOOST_TEST(errors_for_face(face_with("")) == "4:31: this face stops short");
    BOOST_TEST(errors_for_face("( 1 2") == "4:6: expected number in face, found end of line");
}

BOOST_AUTO_TEST_CASE(a_primitive_face_without_its_texture_takes_no_bracket_for_it) {
    const std::string start = face_with("( ( 1 0 0 ) ( 0 1 0 ) )");
    const auto map = parsed_map(in_brush("brushDef {\n" + start + "\n" + start + " t\n" + start + "\n}"));
    BOOST_TEST(messages(map) ==
               "4:54: expected name or string in texture, found end of line\n6:54: expected name or string in texture, "
               "found end of line");
    BOOST_TEST(map->entities()[0].brushes()[0].faces().size() == 1U);
}

BOOST_AUTO_TEST_CASE(what_is_no_number_is_an_error) {
    BOOST_TEST(errors_for_face(face_with("t 0 nan 0 1 1")) == "4:35: expected number in face, found 'nan'");
    BOOST_TEST(errors_for_face(face_with("t 0 0 0 1 1.#QNAN")) == "4:41: expected number in face, found '1.#QNAN'");
    BOOST_TEST(errors_for_face(face_with("t 0 0 0 1-1")) == "4:39: expected number in face, found '1-1'");
    BOOST_TEST(errors_for_face(face_with("t 0 0 0 1 1e999")) == "4:41: this number is too large");
}

BOOST_AUTO_TEST_CASE(one_run_reports_many_mistakes) {
    const auto map = parsed_map(sample("mistakes.map"));
    BOOST_TEST(messages(map) ==
               "5:48: expected number in face, found end of line\n"
               "7:16: expected number in face, found '1.#QNAN'\n"
               "9:1: expected number, face or '}' in brush, found '{'");
    BOOST_TEST(map->entities()[0].brushes()[1].faces().size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_bad_patch_is_dropped_whole) {
    const auto map = parsed_map(
        in_entity("{\npatchDef2\n{\nt\n( 1 1 0 0 )\n(\n( ( 1 2 3 4 5 ) )\n)\n}\n}\n{\n" + good_face() + "}"));
    BOOST_TEST(messages(map) == "6:11: expected number in patch, found ')'");
    BOOST_TEST((map->entities()[0].patches().empty() && map->entities()[0].brushes().size() == 1));
}

BOOST_AUTO_TEST_CASE(an_unclosed_entity_ends_at_the_next) {
    const auto map = parsed_map("{\n\"a\" \"b\"\n{\n\"c\" \"d\"\n}\n");
    BOOST_TEST(map.error_count() == 1U);
    BOOST_TEST(map->entities().size() == 2U);
}

BOOST_AUTO_TEST_CASE(every_cut_inside_an_entity_is_reported) {
    const std::string whole = sample("courtyard.map");
    for (std::size_t size = whole.find('{') + 1; size < whole.find("}\n{\n\"classname\" \"func"); ++size) {
        if (const auto map = parsed_map(whole.substr(0, size)); map.error_count() != 1)
            BOOST_ERROR(size << ": " << messages(map));
    }
}

BOOST_AUTO_TEST_CASE(damaged_maps_read_the_same_on_every_path) {
    dice random(7);
    const std::string whole = sample("courtyard.map");
    const std::vector<std::string> pieces = {"",  "{", "}", "(", ")",  "[",  "\"", "\\", "\n",
                                             " ", "-", ".", "e", "/*", "//", "#",  "9",  "\xFF"};
    std::size_t errors = 0;
    for (int round = 0; round < 300; ++round) {
        std::string text = whole;
        for (int edits = 0; edits < 4; ++edits)
            text.replace(random.below(text.size()), random.below(4), random.pick(pieces));
        errors += parsed_map(text).error_count();
    }
    BOOST_TEST(errors > 300U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
