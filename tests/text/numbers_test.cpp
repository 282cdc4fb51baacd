#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

template <class T>
constexpr auto integers = rule<"integers", std::vector<T>>(spaced[*integer<T>]);
template <class T>
constexpr auto reals = rule<"reals", std::vector<T>>(spaced[*real<T>]);

constexpr auto hex = rule<"hex", std::uint8_t>(hex_integer<std::uint8_t>);
constexpr auto length = rule<"length", numeric>(integer_or_real<> >> -"em"_t);
constexpr auto strict = rule<"strict", double>(
    real<double,
         number_syntax{.plus_sign = false, .leading_zeros = false, .bare_point = false, .not_before = ascii::letter}> >>
    -"px"_t);

template <class T>
void check_rounding(T (*oracle)(const char*, char**)) {
    dice random(5);
    // Halfway cases, the smallest values, and doubles that fall between two floats.
    std::vector<std::string> numbers = {"9007199254740993",
                                        "16777217",
                                        "16777217.0000000001",
                                        "4.9e-324",
                                        "1e-400",
                                        "1e-45",
                                        "1.00000005960464477539062501",
                                        "1.0000000596046448",
                                        "-0",
                                        "-0.0",
                                        "3.4028235e+38"};
    while (numbers.size() < 3000) {
        std::string& number =
            numbers.emplace_back(random.digits(random.below(9)) + "." + random.digits(1 + random.below(14)));
        if (random.below(4) == 0) number += "e" + std::to_string(static_cast<int>(random.below(70)) - 45);
    }
    std::string text;
    for (const std::string& number : numbers) text += number + " ";
    const std::vector<T> values = value_of<reals<T>>(text);
    BOOST_REQUIRE_EQUAL(values.size(), numbers.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const T wanted = oracle(numbers[i].c_str(), nullptr);
        if (values[i] != wanted || std::signbit(values[i]) != std::signbit(wanted)) BOOST_ERROR(numbers[i]);
    }
}

BOOST_AUTO_TEST_SUITE(text_numbers)

BOOST_AUTO_TEST_CASE(integers_reach_their_bounds_and_no_further) {
    BOOST_TEST(value_of<integers<std::int8_t>>("-128 +127 -0 007") == (std::vector<std::int8_t>{-128, 127, 0, 7}));
    BOOST_TEST(errors_of<integers<std::int8_t>>("1 128") == "1:3: this integer is not between -128 and 127");
    BOOST_TEST(!parsed<integers<std::int8_t>>("-129"));
    BOOST_TEST(value_of<integers<std::int64_t>>("-9223372036854775808 9007199254740993") ==
               (std::vector<std::int64_t>{INT64_MIN, 9007199254740993}));
    BOOST_TEST(!parsed<integers<std::int64_t>>("9223372036854775808"));
    BOOST_TEST(value_of<integers<std::uint64_t>>("18446744073709551615 000000000000000000000001") ==
               (std::vector<std::uint64_t>{UINT64_MAX, 1}));
    for (const char* text : {"18446744073709551616", "36893488147419103232", "-0", "-1", "1.5", "+"}) {
        BOOST_TEST(!parsed<integers<std::uint64_t>>(text), text);
    }
}

BOOST_AUTO_TEST_CASE(hexadecimal_is_checked_too) {
    BOOST_TEST(value_of<hex>("fF") == 255);
    BOOST_TEST(errors_of<hex>("100") == "1:1: this integer is not between 0 and 255");
}

BOOST_AUTO_TEST_CASE(reals_take_every_form_of_c) {
    BOOST_TEST(value_of<reals<double>>("1 -2 +3 .5 5. -.25 1e2 1E-2 +1.5e+1") ==
               (std::vector<double>{1, -2, 3, .5, 5, -.25, 100, .01, 15}));
    for (const char* text : {"nan", "-inf", "+nan", ".", "-", "-.", "+-1", "1e", "e1", "0x10"})
        BOOST_TEST(!parsed<reals<double>>(text), text);
    BOOST_TEST(errors_of<reals<double>>("1.0000000e999") == "1:1: this number is too large");
    BOOST_TEST(errors_of<reals<float>>("3.50000000e+38") == "1:1: this number is too large");
}

BOOST_AUTO_TEST_CASE(reals_are_correctly_rounded) {
    check_rounding<double>(std::strtod);
    check_rounding<float>(std::strtof);
}

BOOST_AUTO_TEST_CASE(a_syntax_narrows_the_forms) {
    BOOST_TEST(value_of<strict>("-0.5e1") == -5);
    for (const char* text : {"+1", "01", "01.5", ".5", "-.5", "5.", "5.e1", "10px", "1.5px"})
        BOOST_TEST(!parsed<strict>(text), text);
}

BOOST_AUTO_TEST_CASE(a_numeric_keeps_its_kind) {
    BOOST_TEST((value_of<length>("2") == numeric(std::int64_t{2})));
    BOOST_TEST((value_of<length>("2em") == numeric(std::int64_t{2})));
    BOOST_TEST((value_of<length>("2e0") == numeric(2.0)));
    BOOST_TEST((value_of<length>("9223372036854775808") == numeric(std::uint64_t{1} << 63U)));
    BOOST_TEST(!parsed<length>("-9223372036854775809"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
