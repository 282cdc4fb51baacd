#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/caos/check_script.hpp>

#include "support/text.hpp"
#include "support/toy_table.hpp"

namespace {

using namespace quern;
using namespace support;

report checked(std::string_view script) {
    static const caos::command_index commands(toy::table);
    return caos::check_script(script, commands);
}

std::string errors(std::string_view script) {
    return messages(checked(script));
}

BOOST_AUTO_TEST_SUITE(specs_caos_script)

BOOST_AUTO_TEST_CASE(sound_scripts_pass_however_they_are_saved) {
    const std::string script = sample("lantern.cos");
    for (const std::string& text :
         {script, "\xEF\xBB\xBF" + replaced(script, "\n", "\r\n"), replaced(script, "\n", "\r"),
          replaced(replaced(script, "scrp", "SCRP"), "doif", "DoIf")})
        BOOST_TEST(errors(text) == "");
    for (const char* text :
         {"", "* only a remark", "setv va00 -.5 setv va00 5. setv va00 %101 setv va00 '\\n' setv va00 '\"'",
          "outv \"caf\xE9 * '\\\"\" outv targ outv rand rand 1 2 posx", "anim [] anim [255 %1 'a']",
          "doif va00<>\"a\" or targ EQ null and \"a\"le game \"b\" endi", "reps 2 loop untl 1>2 loop ever repe",
          "econ targ next", "scrp 1 2 3 4 stop", "iscr stop endm rscr stop endm"})
        BOOST_TEST(errors(text) == "", text);
    BOOST_TEST(errors(std::string("s\0t\0o\0p\0", 8)) == "1:1: this is UTF-16 text; save it as UTF-8");
}

BOOST_AUTO_TEST_CASE(an_argument_must_be_of_its_kind) {
    BOOST_TEST(errors("setv 1 1") == "1:6: expected a variable for var of SETV, found '1'");
    BOOST_TEST(errors("tick null") == "1:6: expected a number for rate of TICK, found 'null', which is an agent");
    BOOST_TEST(errors("new: simp 1 2 3 4") == "1:17: expected a string for sprite of NEW: SIMP, found '4'");
    BOOST_TEST(errors("tick rand 1") == "1:12: expected a number for high of RAND, found the end of the script");
    BOOST_TEST(errors("anim [1 256]") ==
               "1:9: expected an integer from 0 to 255 or ']' for poses of ANIM, found '256'");
    BOOST_TEST(errors("doif 1 2 endi") == "1:8: expected a comparison after DOIF, found '2'");
    BOOST_TEST(errors("doif targ = 1 endi") == "1:13: expected an agent after DOIF, found '1'");
    BOOST_TEST(errors("doif 1 = \"a\" endi") == "1:10: expected a number after DOIF, found '\"a\"'");
    BOOST_TEST(errors("scrp 1 2 x 4\nendm") == "1:10: expected an integer for species of SCRP, found 'x'");
}

BOOST_AUTO_TEST_CASE(a_malformed_token_is_explained) {
    BOOST_TEST(errors("tick 1.2.3") == "1:6: a number has at most one point, or at most 31 binary digits");
    BOOST_TEST(errors("tick %" + repeated("1", 31)) == "");
    BOOST_TEST(errors("tick %" + repeated("1", 32)).starts_with("1:6: a number"));
    BOOST_TEST(errors("tick 'ab'").starts_with("1:6: a character is one byte"));
    BOOST_TEST(errors("outv \"a\\qb\"").starts_with("1:6: a string cannot hold"));
    BOOST_TEST(errors("outv \"open\nstop") == "1:6: this string is not closed on its line");
}

BOOST_AUTO_TEST_CASE(the_nearest_command_is_suggested_and_checking_goes_on) {
    BOOST_TEST(errors("stev va00 1\ntick rnad 1 2\nnew: smip 1\n  2 3 \"a\"\nzzzz\nkill\nkill 1") ==
               "1:1: expected a command, found 'stev'; did you mean 'setv'?\n"
               "2:6: expected a number for rate of TICK, found 'rnad'; did you mean 'rand'?\n"
               "3:6: expected a subcommand after NEW:, found 'smip'; did you mean 'simp'?\n"
               "5:1: expected a command, found 'zzzz'\n"
               "7:1: expected an agent after KILL, found 'kill', which is a command\n"
               "7:6: expected an agent after KILL, found '1'");
    BOOST_TEST(checked("diof 1 = 1\nelse\nendi").error_count() == 1U);
    BOOST_TEST(checked("gsub go\nsbur go\nretn").error_count() == 1U);
}

BOOST_AUTO_TEST_CASE(blocks_must_match) {
    BOOST_TEST(errors("endi") == "1:1: ENDI has no DOIF before it");
    BOOST_TEST(errors("reps 1 else repe") == "1:8: ELSE has no DOIF before it");
    BOOST_TEST(errors("enum 1 2 3 doif 1 = 1 next") == "1:23: DOIF is not closed by ENDI before this NEXT");
    BOOST_TEST(errors("loop\n") == "2:1: LOOP is not closed by UNTL or EVER");
    BOOST_TEST(errors("scrp 1 2 3 4 reps 1\nendm stop") == "2:1: REPS is not closed by REPE");
    BOOST_TEST(errors("scrp 1 2 3 4\nscrp 1 2 3 5\nendm") == "2:1: SCRP is not closed by ENDM before this 'scrp'");
}

BOOST_AUTO_TEST_CASE(a_label_is_defined_once_in_its_own_script_and_letter_case) {
    BOOST_TEST(errors("gsub Go subr go") == "1:6: no SUBR in this script defines 'Go'");
    BOOST_TEST(errors("subr go subr go") == "1:14: 'go' is already defined in this script");
    BOOST_TEST(errors("subr go\nscrp 1 2 3 4 gsub go endm") == "2:19: no SUBR in this script defines 'go'");
}

BOOST_AUTO_TEST_CASE(deep_nesting_is_refused_and_many_mistakes_are_counted) {
    BOOST_TEST(errors("tick " + repeated("rand ", 100'000)) == "1:5121: nesting is deeper than the limit of 1024");
    BOOST_TEST(errors(repeated("loop\n", 100'000)) == "1025:1: nesting is deeper than the limit of 1024");
    const report many = checked(repeated("zzzz\n", 10'000));
    BOOST_TEST((many.error_count() == 10'000U && many.diagnostics().size() == 20U));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
