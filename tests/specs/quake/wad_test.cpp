#include <array>
#include <string>

#include <quern/quake/wad.hpp>

#include "support/layouts.hpp"
#include "support/properties.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr auto layout = quake::wad::grammar;

std::string entry(std::uint32_t offset, std::uint32_t size, std::string name) {
    name.resize(16);
    return words_of({offset, size, size}) + std::string("C\0\0\0"sv) + name;
}

BOOST_AUTO_TEST_SUITE(specs_quake_wad)

BOOST_AUTO_TEST_CASE(the_directory_names_each_lump) {
    const auto wad = round_tripped<layout>("WAD3" + words_of({2, 17}) + "abcde" + entry(12, 3, "Slate") +
                                           entry(15, 2, "sixteen_letters_"));
    BOOST_TEST((wad->version == quake::wad_version::wad3));
    BOOST_TEST_REQUIRE(wad->entries.size() == 2U);
    BOOST_TEST((wad->entries[0].name == "Slate" && wad->entries[0].is_texture() &&
                wad->entries[0].data.value_or(byte_view{}).size() == 3U));
    BOOST_TEST((wad->entries[1].name == "sixteen_letters_" && wad->entries[1].place.in(wad.source()) == "de"));
}

BOOST_AUTO_TEST_CASE(the_directory_may_come_first) {
    const auto wad = parsed<layout>("WAD2" + words_of({1, 12}) + entry(44, 1, "a") + "xyz");
    BOOST_TEST((messages(wad).empty() && wad->entries[0].place.in(wad.source()) == "x"));
}

BOOST_AUTO_TEST_CASE(a_lump_outside_the_file_is_a_warning_and_keeps_its_name) {
    const auto wad = parsed<layout>("WAD2" + words_of({2, 12}) + entry(999, 1, "far") + entry(70, 7, "long"));
    BOOST_TEST(complaints(wad) ==
               "out-of-range: entries[0].data at byte 12: the offset 999 is outside the data's 76 bytes\n"
               "truncated: entries[1].data at byte 70: the length 7 needs more than the 6 bytes left");
    BOOST_TEST((wad.error_count() == 0U && wad->entries[1].name == "long" && !wad->entries[1].data));
    BOOST_TEST(!write<quake::wad>(*wad));
}

BOOST_AUTO_TEST_CASE(a_bad_header_is_an_error) {
    BOOST_TEST(complaints<layout>("IWAD" + words_of({0, 12})) ==
               "bad-tag: version at byte 0: expected 'WAD2' or 'WAD3', found 'IWAD'");
    BOOST_TEST(complaints<layout>("WAD2\1") ==
               "truncated: entries at byte 4: the data ends after 1 of this field's 4 bytes");
    BOOST_TEST(complaints<layout>("WAD2" + words_of({0, UINT32_MAX})) ==
               "out-of-range: entries at byte 8: the offset -1 is outside the data's 12 bytes");
    BOOST_TEST(complaints<layout>("WAD2" + words_of({1U << 30U, 12})) ==
               "truncated: entries at byte 12: the count 1073741824 needs more than the 0 bytes left");
}

BOOST_AUTO_TEST_CASE(entries_cannot_multiply_the_file) {
    BOOST_TEST(complaints<layout>("WAD2" + words_of({1000, 12}) + repeated(entry(0, 32'000, "all"), 1000)) ==
               "limit: entries[18] at byte 0: offsets point at the same bytes more than the limit of 16 times over");
}

BOOST_AUTO_TEST_CASE(properties) {
    check_properties<quake::wad>(24);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
