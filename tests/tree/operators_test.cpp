#include <string>

#include <quern/derive/ebnf.hpp>
#include <quern/harness/chunks.hpp>
#include <quern/tree/node.hpp>

#include "support/parsing.hpp"
#include "support/properties.hpp"

namespace {

using namespace quern;
using namespace support;

struct formula;

constexpr auto name = run_of<byte_set("abcf"), "name">;
constexpr auto call = as_call[name >> "("_t >> expect[-(recurse<formula> % ","_t) > ")"_t]];
constexpr auto operand = rule<"operand">(("("_t > recurse<formula> > ")"_t) | integer<unsigned> | call | name);

struct formula {
    static constexpr auto grammar =
        rule<"formula">(operators(postfix["!"_t | "++"_t], right_to_left["^"_t], prefix["-"_t | "++"_t],
                                  left_to_right["*"_t | "&"_t], left_to_right["+"_t | "-"_t], unchained["<"_t | "<="_t],
                                  prefix["not"_kw], left_to_right["&&"_t], postfix["?"_t])[operand]);
};

struct one {
    static constexpr auto grammar = rule<"one", tree::value>(spaced[recurse<formula>]);
};

struct many {
    static constexpr auto grammar = rule<"many", tree::value>(
        spaced[as_list[*recover(";"_t)[rule<"statement", tree::value>(recurse<formula> > ";"_t)]]]);
};

struct typed {
    static constexpr auto grammar =
        rule<"typed", tree::value>(operators(left_to_right["+"_t])[integer<int> | ("("_t > recurse<typed> > ")"_t)]);
};

std::string in_prefix_form(tree::value part) {
    if (part.kind() == tree::kind::integer) return std::to_string(part.get<int>().value_or(-1));
    if (part.kind() != tree::kind::call) return part.get<std::string>().value_or("?");
    std::string text = "(" + part.name().decoded() + (part.members().empty() ? "" : "post");
    for (const tree::value item : part.items()) text += " " + in_prefix_form(item);
    return text + ")";
}

std::string shape_of(std::string_view text) {
    const auto got = parsed<one>(text);
    return got ? in_prefix_form(*got) : messages(got);
}

std::string rewritten(std::string_view text) {
    return *write<one>(*parse<one>(text));
}

BOOST_AUTO_TEST_SUITE(tree_operators)

BOOST_AUTO_TEST_CASE(tighter_levels_bind_first_and_each_in_its_direction) {
    BOOST_TEST(shape_of("7") == "7");
    BOOST_TEST(shape_of("1 + 2 * 3") == "(+ 1 (* 2 3))");
    BOOST_TEST(shape_of("1 * 2 + 3") == "(+ (* 1 2) 3)");
    BOOST_TEST(shape_of("1 - 2 + 3 - 4") == "(- (+ (- 1 2) 3) 4)");
    BOOST_TEST(shape_of("1 ^ 2 ^ 3") == "(^ 1 (^ 2 3))");
    BOOST_TEST(shape_of("(1 + 2) * f(a - b, 3)") == "(* (+ 1 2) (f (- a b) 3))");
}

BOOST_AUTO_TEST_CASE(prefixes_and_postfixes_have_levels_too) {
    BOOST_TEST(shape_of("-a ^ b * c") == "(* (- (^ a b)) c)");
    BOOST_TEST(shape_of("a ^ -b * c") == "(* (^ a (- b)) c)");
    BOOST_TEST(shape_of("a * not b < c && 1") == "(&& (* a (not (< b c))) 1)");
    BOOST_TEST(shape_of("- -a!!") == "(- (- (!post (!post a))))");
    BOOST_TEST(shape_of("++a++") == "(++ (++post a))");
    BOOST_TEST(shape_of("a + b? * c") == "(* (?post (+ a b)) c)");
}

BOOST_AUTO_TEST_CASE(a_rule_that_builds_the_tree_may_call_itself) {
    BOOST_TEST(in_prefix_form(*parsed<typed>("1+(2+(3))+4")) == "(+ (+ 1 (+ 2 3)) 4)");
    BOOST_TEST(*write<typed>(*parse<typed>("1+(2+(3))+4")) == "1+(2+3)+4");
}

BOOST_AUTO_TEST_CASE(the_longest_operator_wins) {
    BOOST_TEST(shape_of("a & b && c") == "(&& (& a b) c)");
    BOOST_TEST(shape_of("a <= b") == "(<= a b)");
}

BOOST_AUTO_TEST_CASE(mistakes_are_named) {
    BOOST_TEST(shape_of("a < b <= c") == "1:7: '<=' cannot follow '<' without brackets");
    BOOST_TEST(shape_of("(a < b) < c") == "(< (< a b) c)");
    BOOST_TEST(shape_of("1 + * 2") == "1:5: expected operand in formula, found '*'");
    BOOST_TEST(shape_of("(1 2") == "1:4: expected operator or ')' in operand, found '2'");
    BOOST_TEST(shape_of("-") == "1:2: expected operand in formula, found end of input");
}

BOOST_AUTO_TEST_CASE(recovery_drops_a_whole_formula) {
    const auto got = parsed<many>("1 + 2; 3 * 4 + (5 - ; 6 ^ 7;");
    BOOST_TEST(got.error_count() == 1U);
    BOOST_TEST(got->size() == 2U);
    BOOST_TEST(in_prefix_form((*got)[0]) + in_prefix_form((*got)[1]) == "(+ 1 2)(^ 6 7)");
}

BOOST_AUTO_TEST_CASE(no_tree_is_deeper_than_the_limit) {
    const limits bounds{.nesting = 40};
    for (const auto& [before, after] : {std::pair{"", "+1"}, {"", "^1"}, {"-", ""}, {"", "!"}}) {
        BOOST_TEST(messages(parsed<one>(repeated(before, 39) + "1" + repeated(after, 39), bounds)) == "");
        BOOST_TEST(messages(parsed<one>(repeated(before, 41) + "1" + repeated(after, 41), bounds))
                       .ends_with(" than the limit of 40"));
    }
    const std::string terms = repeated("+1", 25);
    BOOST_TEST(!parsed<one>("(1" + terms + ")" + terms, bounds));
    BOOST_TEST(messages(parsed<one>("(1" + terms + ")*(1" + terms + ")", bounds)) == "");
}

BOOST_AUTO_TEST_CASE(the_writer_uses_only_the_brackets_that_are_needed) {
    BOOST_TEST(rewritten("((1+2))+(3*4)") == "1 + 2 + 3 * 4\n");
    BOOST_TEST(rewritten("1-(2-3)") == "1 - ( 2 - 3 )\n");
    BOOST_TEST(rewritten("(-a)^(-b)") == "( -a ) ^ -b\n");
    BOOST_TEST(rewritten("(a*(not b))+c") == "a * ( not b ) + c\n");
    BOOST_TEST(rewritten("(a<b)<(a<c)") == "( a < b ) < ( a < c )\n");
    BOOST_TEST(rewritten("-(-(a!))") == "- -a!\n");
    BOOST_TEST(rewritten("-(a*f(1,2))") == "-( a * f ( 1 , 2 ) )\n");
}

BOOST_AUTO_TEST_CASE(the_writer_refuses_what_no_operator_or_operand_spells) {
    BOOST_TEST(messages(write<one>(tree::node(0.5).flatten())) ==
               "0:0: this format has no way to write this number here");
}

BOOST_AUTO_TEST_CASE(documents_list_the_operators) {
    BOOST_TEST(
        ebnf(model_of<one>()).find(R"(("-" | "++" | "not")* operand ("!" | "++" | "?")* (("^" |)") != std::string::npos,
        ebnf(model_of<one>()));
}

BOOST_AUTO_TEST_CASE(generated_formulas_keep_every_property_also_in_chunks) {
    check_properties<many>(48);
    for (unsigned seed = 0; seed < 24; ++seed)
        BOOST_TEST(harness::examine_with_chunks<many>(*generate<many>(seed, 200)).value_or("") == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
