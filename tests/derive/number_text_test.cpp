#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/derive/dice.hpp>
#include <quern/derive/number_text.hpp>

namespace {

using namespace quern;

template <class T>
std::string written(T number, char* (*write)(char*, T)) {
    std::array<char, longest_number_text> room{};
    return {room.data(), write(room.data(), number)};
}

std::string fixed(double number) {
    std::array<char, 400> room{};
    std::string text(room.data(), std::to_chars(room.begin(), room.end(), number, std::chars_format::fixed).ptr);
    return text.contains('.') ? text : text + ".0";
}

BOOST_AUTO_TEST_SUITE(derive_number_text)

BOOST_AUTO_TEST_CASE(integers_of_every_length) {
    for (std::int64_t power = 1; power <= INT64_MAX / 10; power *= 10) {
        for (const std::int64_t number : {power - 1, power, -power, 1 - power, power / 7})
            BOOST_TEST(written(number, write_integer) == std::to_string(number));
    }
    BOOST_TEST(written(std::int64_t{INT64_MIN}, write_integer) == "-9223372036854775808");
    BOOST_TEST(written(std::uint64_t{UINT64_MAX}, write_integer) == "18446744073709551615");
}

BOOST_AUTO_TEST_CASE(a_real_of_few_places_has_the_digits_of_to_chars_and_its_neighbours_read_back) {
    dice random(1);
    for (int round = 0; round < 20'000; ++round) {
        const std::string text = random.digits(1 + random.below(8)) + "." + random.digits(1 + random.below(6));
        const double number = std::stod(text) * (random.one_in(2) ? 1 : -1);
        BOOST_REQUIRE_EQUAL(written(number, write_real), fixed(number));
        for (const double next : {std::nextafter(number + 1, 1e9), std::nextafter(number + 2e-6, -1e9)}) {
            BOOST_REQUIRE_EQUAL(std::bit_cast<std::uint64_t>(std::strtod(written(next, write_real).c_str(), nullptr)),
                                std::bit_cast<std::uint64_t>(next));
        }
    }
    BOOST_TEST(written(99999999.9999999, write_real) == "99999999.9999999");
    BOOST_TEST(written(0.0000004, write_real) == "4e-07");
    BOOST_TEST(written(1e8, write_real) == "1e+08");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
