#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "damage.hpp"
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
               "9:1: expected '}' here, to close the brush");
    BOOST_TEST(map->entities()[0].brushes()[1].faces().size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_bad_patch_is_dropped_whole) {
    const auto map = parsed_map(
        in_entity("{\npatchDef2\n{\nt\n( 1 1 0 0 )\n(\n( ( 1 2 3 4 5 ) )\n)\n}\n}\n{\n" + good_face() + "}"));
    BOOST_TEST(messages(map) == "6:11: expected number in patch, found ')'");
    BOOST_TEST((map->entities()[0].patches().empty() && map->entities()[0].brushes().size() == 1));
}

BOOST_AUTO_TEST_CASE(a_damaged_keyword_or_brace_of_a_later_dialect_brings_no_flood) {
    const std::string whole = sample("courtyard.map");
    for (const std::string keyword : {"brushDef\n", "brushDef3\n", "patchDef2\n"}) {
        const auto misspelt = parsed_map(replaced(whole, keyword, "typo\n"));
        BOOST_TEST(misspelt.error_count() == 1U);
        BOOST_TEST((misspelt->entities().size() == 3U && misspelt->entities()[0].brushes().size() >= 3U));
        for (const std::string& damage : {std::string("{"), keyword + "}", keyword + "{ {"})
            BOOST_TEST(parsed_map(replaced(whole, keyword + "{", damage)).error_count() <= 3U, damage);
    }
}

BOOST_AUTO_TEST_CASE(an_unclosed_entity_ends_at_the_next) {
    const auto map = parsed_map("{\n\"a\" \"b\"\n{\n\"c\" \"d\"\n}\n");
    BOOST_TEST(messages(map) == "3:1: expected '}' here, to close the entity");
    BOOST_TEST(map->entities().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_damaged_key_is_one_error_on_its_line) {
    const auto outcome = [](const std::string& line) {
        const auto map =
            parsed_map(in_entity(line + "\n\"b\" \"2 2\"\n{\n" + good_face() + "}") + in_entity("\"c\" \"3\""));
        BOOST_TEST_REQUIRE(map->entities().size() == 2U);
        BOOST_TEST((map->entities()[0].find("b") == "2 2" && map->entities()[0].brushes().size() == 1U));
        return messages(map);
    };
    BOOST_TEST(outcome(R"("a" "1)") == "2:5: this string is not closed");
    BOOST_TEST(outcome(R"("a 1)") == "2:1: this string is not closed");
    BOOST_TEST(outcome(R"("a "1")") == "2:5: a quote is missing before this");
    BOOST_TEST(outcome(R"("a" 1")") == "2:5: a quote is missing before this");
    BOOST_TEST(outcome(R"("a")") == "2:4: expected value in property, found end of line");
    BOOST_TEST(outcome(R"(a" "1")") == "2:1: a quote is missing before this");
    BOOST_TEST(outcome("\"a\"\n\"on\nthree lines\"") == "");
    BOOST_TEST(messages(parsed_map(in_entity("\"a\" \"1\n{\n" + good_face() + "}"))) ==
               "2:5: this string is not closed");
}

BOOST_AUTO_TEST_CASE(a_lost_or_stray_brace_is_one_error_and_costs_no_brush) {
    // K is a key and F a face. After the messages come the faces of each brush of each entity.
    const auto outcome = [](std::string_view sketch) {
        std::string text;
        for (const char part : sketch)
            text += part == 'K' ? "\"k\" \"v\"\n" : part == 'F' ? good_face() : std::string{part, '\n'};
        const auto map = parsed_map(text);
        std::string shape = messages(map) + " ";
        for (const quake::entity& entity : map->entities()) {
            shape += '|';
            for (const quake::brush& brush : entity.brushes()) shape += std::to_string(brush.faces().size());
        }
        return shape;
    };
    BOOST_TEST(outcome("{K{FF {F}}{K}") == "6:1: expected '}' here, to close the brush |21|");
    BOOST_TEST(outcome("{K{FF{K{F}}") == "6:1: expected '}' here, to close the brush |2|1");
    BOOST_TEST(outcome("{K{F}FF}{F}}") == "6:1: expected '{' to open a brush before this |121");
    BOOST_TEST(outcome("{K{F}}{FF}}{K}") == "6:1: this '}' ends the entity before its next brush |12|");
    BOOST_TEST(outcome("{K}K{F}}{K}") == "4:1: expected '{' to open an entity before this ||1|");
    BOOST_TEST(outcome("{K}}{K{F}}") == "4:1: expected entity or end of input in map, found '}' ||1");
    BOOST_TEST(outcome("{K{F{{FF}}") == "5:1: expected '}' here, to close the brush |102");
    BOOST_TEST(outcome("{KxFF}{F}}") == "3:2: expected value in property, found end of line |21");
}

BOOST_AUTO_TEST_CASE(ten_mistakes_far_apart_are_ten_errors) {
    const auto read = [](const std::string& text, std::set<std::string>& whole) -> report {
        const auto map = quickly_parsed_map(text);
        for (const quake::entity& entity : map->entities()) {
            for (const quake::brush& brush : entity.brushes()) add_if_whole(brush.faces(), whole);
        }
        return map;
    };
    for (const bool only_structure : {false, true}) check_recovery(only_structure, read);
}

BOOST_AUTO_TEST_CASE(every_cut_inside_an_entity_is_reported) {
    const std::string whole = sample("courtyard.map");
    for (std::size_t size = whole.find('{') + 1; size < whole.find("}\n{\n\"classname\" \"func"); ++size) {
        const auto map = parsed_map(whole.substr(0, size));
        BOOST_TEST_INFO("cut at " << size);
        BOOST_TEST(map.error_count() == 1U, messages(map));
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
