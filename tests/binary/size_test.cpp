#include <cstdint>
#include <string>
#include <vector>

#include "support/layouts.hpp"

namespace {

using namespace quern;
using namespace quern::binary;
using namespace support;

struct part {
    std::uint16_t id = 0;
    std::string_view name;
};

struct catalogue {
    list<part> parts;
    std::uint8_t last = 0;
};

// clang-format off
constexpr auto part_rule = rule<"part", part>(
    field<&part::id>[u16be] >>
    offset_of<&part::name>[u8] >>
    at_offset<&part::name>[field<&part::name>[text(u8)]]);

constexpr auto layout = rule<"catalogue", catalogue>(
    size_of<&catalogue::parts>[u8] >>
    padding<1> >>
    with_size<&catalogue::parts>[field<&catalogue::parts>[*part_rule]] >>
    field<&catalogue::last>[u8]);
// clang-format on

BOOST_AUTO_TEST_SUITE(binary_size)

BOOST_AUTO_TEST_CASE(a_size_ends_a_loop_and_offsets_lead_out_of_it) {
    const auto got = round_tripped<layout>("\6\0\1\2\x09\0\3\x0B\7\1x\2yz"sv);
    BOOST_TEST_REQUIRE(got->parts.size() == 2U);
    BOOST_TEST(got->parts[0].id == 0x0102);
    BOOST_TEST(got->parts[1].name == "yz");
    BOOST_TEST(got->last == 7);
}

BOOST_AUTO_TEST_CASE(a_wrong_size_is_named) {
    BOOST_TEST(complaints<layout>("\x09\0\7"sv) ==
               "truncated: parts at byte 2: the size 9 needs more than the 1 byte left");
    BOOST_TEST(complaints<layout>("\1\0\1\2\0\7"sv) ==
               "truncated: parts[0].id at byte 2: the data ends after 1 of this field's 2 bytes");
    const std::vector<part> many(90);
    BOOST_TEST(refusal_of<layout>({.parts = many}) == "unwritable: an offset or a size does not fit in its field");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
