#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/derive/dictionary.hpp>
#include <quern/derive/ebnf.hpp>
#include <quern/derive/model.hpp>
#include <quern/derive/railroad.hpp>

namespace {

using namespace quern;

struct group;
constexpr auto odd_bytes = run_of<byte_set("\ta]^") | byte_set::range('0', '3')>;
constexpr auto flag = rule<"flag">(lexeme["-"_t >> odd_bytes]);
constexpr auto item = flag | times<1, 3>[hex_integer<int>] | recurse<group> | ("<script>\"\n"_t - "<b"_t);
struct group {
    static constexpr auto grammar = rule<"a group">("("_t > (item % ","_t) > -rule<"flag">("End"_ikw) > ")"_t);
};
struct script {
    static constexpr auto grammar = skip(" "_t | line_comment<";">)[+recurse<group> >> flag];
};

BOOST_AUTO_TEST_SUITE(derive_documents)

BOOST_AUTO_TEST_CASE(ebnf_names_each_rule_once) {
    const std::string text = ebnf(model_of<script>());
    BOOST_TEST(text == R"ebnf(start               ::= /* skipping gap */ a_group+ flag
gap                 ::= " " | ";" [^#x0A#x0D]*
a_group             ::= "(" (flag | hexadecimal_integer+ /* 1 to 3 times */ | a_group | /* next is not "<b" */
                        '<script>"' #x0A) ("," (flag | hexadecimal_integer+ /* 1 to 3 times */ | a_group |
                        /* next is not "<b" */ '<script>"' #x0A))* flag_2? ")"
flag                ::= /* no gaps */ "-" [#x09#x30-3#x5D#x5E#x61]+
hexadecimal_integer ::= [0-9A-Fa-f]+
flag_2              ::= "End" /* any case */
)ebnf");
}

BOOST_AUTO_TEST_CASE(the_dictionary_has_the_literals_of_skippers_and_look_ahead_too) {
    BOOST_TEST(dictionary(model_of<script>()) ==
               "# The tokens of the grammar.\n"
               "\" \"\n\"(\"\n\")\"\n\",\"\n\"-\"\n\";\"\n\"<b\"\n\"<script>\\x22\\x0a\"\n\"End\"\n\"ffffffff\"\n");
}

BOOST_AUTO_TEST_CASE(the_page_links_its_rules_and_keeps_text_as_text) {
    const std::string page = railroad_page(model_of<script>(), "<script>");
    BOOST_TEST(!page.contains("<script"));
    BOOST_TEST(!page.contains("http"));
    for (const char* part :
         {"<title>&#60;script&#62;</title>", "<section id='a_group'>", "<a href='#a_group'><rect", "1 to 3 times"}) {
        BOOST_TEST(page.contains(part), part);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
