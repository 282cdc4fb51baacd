#include <array>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/caos/help.hpp>

#include "support/toy_table.hpp"

namespace {

using namespace quern;
using namespace support;

using caos::return_type;

std::string help_on(std::string_view name, return_type type = return_type::nothing) {
    const caos::command_index commands(toy::table);
    const caos::entry* const found = commands.find(name, type);
    return found == nullptr ? "none" : caos::manual(commands).help(*found);
}

BOOST_AUTO_TEST_SUITE(specs_caos_help)

BOOST_AUTO_TEST_CASE(a_name_is_found_by_its_return_type_and_in_its_namespace) {
    BOOST_TEST(help_on("tick") == "TICK (command) rate (integer)\nCategory: Agents\n\nSets the timer.\n");
    BOOST_TEST(help_on("Tick", return_type::integer) == "TICK (integer)\nCategory: Agents\n\nThe timer's rate.\n");
    BOOST_TEST(help_on("tick", return_type::agent) == "none");
    BOOST_TEST(help_on("simp") == "none");
    const std::string simple =
        "NEW: SIMP (command) family (integer) genus (integer) species (integer) sprite (string)\n";
    BOOST_TEST(help_on("new: simp") == simple + "Category: Agents\n\nMakes a simple agent.\n");
    BOOST_TEST(help_on("new:") == "NEW: (command) subcommand\n    " + simple);
}

BOOST_AUTO_TEST_CASE(help_is_plain_text) {
    BOOST_TEST(help_on("elif") == "ELIF (command) condition\nCategory: Flow\n\nA further branch of DOIF.\n");
    BOOST_TEST(help_on("subr").starts_with("SUBR (command) label\n"));
    BOOST_TEST(help_on("anim").ends_with("\n\nPlays poses, if <255.\n\nCafé “lamps”\nglow.\n"));
    BOOST_TEST(help_on("outv").ends_with("\n\nPrints a <value> that is < 1 or > 2.\\x1b[2J\n"));
    BOOST_TEST(help_on("va00", return_type::variable) == "VA00 (variable)\nCategory: Variables\n");
    BOOST_TEST(*parse<caos::markup>("<table border=1><tr><td>a</td></tr><tr><td>b@c</table>") == "\n\n\n a \n b@c\n\n");
}

BOOST_AUTO_TEST_CASE(a_search_gives_names_first_and_does_not_see_markup) {
    const caos::command_index commands(toy::table);
    const auto names = [&](std::string_view text) {
        std::string all;
        for (const caos::entry* found : caos::manual(commands).search(text)) all += found->name + ";";
        return all;
    };
    BOOST_TEST(names("loop") == "LOOP;UNTL;EVER;");
    BOOST_TEST(names("SPRITE") == "NEW: SIMP;");
    BOOST_TEST(names("café") == "ANIM;");
    BOOST_TEST(names("<i>") == "");
}

BOOST_AUTO_TEST_CASE(a_namespace_that_holds_itself_ends) {
    const std::array<caos::command, 1> ring = {{{.name = "ME", .signature = "*", .namespace_ = 6}}};
    const std::array<caos::group, 7> groups = {{{ring}, {}, {}, {}, {}, {}, {ring}}};
    const caos::table table = {.groups = groups};
    BOOST_TEST(caos::command_index(table).entries().size() == 2U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
