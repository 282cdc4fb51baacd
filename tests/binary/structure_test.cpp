#include <algorithm>
#include <array>
#include <cstdint>
#include <ranges>
#include <string>
#include <vector>

#include "binary/scene.hpp"
#include "support/layouts.hpp"

namespace {

using namespace quern;
using namespace support;

using namespace binary;

struct grid {
    std::uint8_t rows = 0;
    list<std::array<std::uint8_t, 2>> cells;
    std::optional<std::uint8_t> extra;
};

struct cloud {
    view_of<scene::point_rule> points;
};

struct message {
    std::uint8_t kind = 0;
    std::uint16_t number = 0;
    std::string_view other;
};

struct chunk {
    list<std::uint8_t> first;
    list<std::string_view> second;
};

BOOST_AUTO_TEST_SUITE(binary_structure)

BOOST_AUTO_TEST_CASE(an_array_is_counted_by_a_prefix_a_member_or_a_constant) {
    static constexpr auto pair = rule<"pair", std::array<std::uint8_t, 2>>(array(fixed<2>)[u8]);
    static constexpr auto layout = rule<"grid", grid>(
        field<&grid::rows>[u8] >> field<&grid::cells>[array(from<&grid::rows>)[pair]] >> field<&grid::extra>[-u8]);
    const auto read = round_tripped<layout>("\2abcd");
    BOOST_TEST((read->cells.size() == 2U && read->cells[1][0] == 'c' && !read->extra));
    BOOST_TEST(round_tripped<layout>("\1abc")->extra.value_or(0) == 'c');
    BOOST_TEST(complaints<layout>("\3abcde") ==
               "truncated: cells at byte 1: the count 3 needs more than the 5 bytes left");
    BOOST_TEST(refusal_of<layout>({3, read->cells, {}}) == "unwritable: cells: the layout wants 3 here, not 2");
}

BOOST_AUTO_TEST_CASE(a_huge_count_is_refused_before_anything_is_allocated) {
    static constexpr auto layout = rule<"all", list<std::string_view>>(array(u32le)[text(u8)]);
    const auto read = parsed<layout>("\xFF\xFF\xFF\x7F\1a");
    BOOST_TEST(complaints(read) == "truncated: at byte 0: the count 2147483647 needs more than the 2 bytes left");
    BOOST_TEST(read.memory().bytes() == 0U);
}

BOOST_AUTO_TEST_CASE(records_of_one_size_can_stay_where_they_lie) {
    static constexpr auto layout = rule<"cloud", cloud>(field<&cloud::points>[array(u8)[scene::point_rule]]);
    static_assert(std::ranges::random_access_range<view_of<scene::point_rule>>);
    const auto read = round_tripped<layout>("\2\0\5\0\0\0\x80\x3F\xFF\xFE\0\0\0\0\x40"sv);
    BOOST_TEST(read.memory().bytes() == 0U);
    BOOST_TEST((read->points.size() == 2U && read->points[1].x == -2 && read->points[0].height == 1));
    BOOST_TEST(std::ranges::max(read->points, {}, &scene::point::height).x == -2);
    BOOST_TEST(complaints<layout>("\2\0\5\0\0\0\x80\x3F\1\0\0\0\0\0\x40"sv) ==
               "out-of-range: points[1].x at byte 8: expected -100 to 100, found 256");

    const std::vector<scene::point> by_hand = {{5, 1}, {-2, 2}};
    BOOST_TEST(*write<spec_of<layout>>({by_hand}) == read.source());

    int sum = 0;
    BOOST_TEST(messages(for_each_record<spec_of<layout>>(read.source(),
                                                         [&](const scene::point& one) { sum += one.x; })) == "");
    BOOST_TEST(sum == 3);
}

BOOST_AUTO_TEST_CASE(a_tag_picks_the_branch_and_a_record_may_hold_its_own_kind) {
    static constexpr auto layout = recurse<scene::node_layout>;
    const auto read = round_tripped<layout>("\2\7\2hi\1\0\0\0\0\1\5\0\0\0"sv);
    BOOST_TEST(std::get<std::string>(read->value) == "hi");
    BOOST_TEST((read->children.size() == 2U && read->children[0].children.size() == 1U));
    BOOST_TEST(std::get<std::uint32_t>(read->children[1].value) == 5U);
    BOOST_TEST(complaints<layout>("\1\0\1\0\0\3"sv) ==
               "bad-tag: children[0].children[0].value at byte 5: expected 0, 1 or 7, found 3");
    BOOST_TEST(complaints<layout>(repeated("\1\0"sv, 100'000))
                   .ends_with("at byte 2048: nesting is deeper than the limit of 1024"));
}

BOOST_AUTO_TEST_CASE(the_tag_may_be_an_earlier_member) {
    static constexpr auto layout = rule<"message", message>(
        field<&message::kind>[u8] >> tagged(from<&message::kind>)[when<'n'>[field<&message::number>[u16be]] |
                                                                  otherwise[field<&message::other>[text(rest)]]]);
    BOOST_TEST(round_tripped<layout>("n\1\2")->number == 0x102);
    BOOST_TEST(round_tripped<layout>("xyz")->other == "yz");
    BOOST_TEST(complaints<layout>("n\1") ==
               "truncated: number at byte 1: the data ends after 1 of this field's 2 bytes");
    BOOST_TEST(refusal_of<layout>({'x', 5, ""}) == "unwritable: the data would read back as another document");
}

BOOST_AUTO_TEST_CASE(a_field_may_depend_on_a_flag) {
    BOOST_TEST(!round_tripped<scene::image_rule>("\x0A"
                                                 "ab")
                    ->name);
    BOOST_TEST(round_tripped<scene::image_rule>("\x89me\0a"sv)->name.value_or("") == "me");
}

BOOST_AUTO_TEST_CASE(a_sized_part_is_the_whole_input_of_its_subject) {
    static constexpr auto layout =
        rule<"chunk", chunk>(field<&chunk::first>[sized(varint<>)[*u8]] >> field<&chunk::second>[sized(u8)[text(u8)]]);
    BOOST_TEST(round_tripped<layout>("\2ab\3\2cd")->first.size() == 2U);
    BOOST_TEST(complaints<layout>("\0\2\2cd"sv) ==
               "truncated: second at byte 2: the length 2 needs more than the 1 byte left");
    BOOST_TEST(complaints<layout>("\0\3\1cd"sv) ==
               "trailing-bytes: second at byte 4: expected the end of the data, found 1 more byte");
}

BOOST_AUTO_TEST_CASE(checks_and_transforms_work_as_in_text_and_get_a_path) {
    static constexpr auto is_even = [](std::uint8_t n, const reporter& problems) {
        if (n == 9) problems.error("nine", "not nine");
        if (n == 3) problems.warning("odd", "three is odd");
    };
    static constexpr auto raise = [](std::uint8_t n) { return static_cast<std::uint8_t>(n + 1); };
    static constexpr auto lower = [](std::uint8_t n) { return static_cast<std::uint8_t>(n - 1); };
    static constexpr auto layout = rule<"chunk", chunk>(
        magic<"C"> >> zlib[field<&chunk::first>[*transform<std::uint8_t, raise, lower>[check<is_even>[u8]]]]);
    const auto packed = [](std::string_view payload) { return "C" + io::deflate(payload, io::wrapping::zlib); };
    BOOST_TEST(round_tripped<layout>(packed("\2\4"))->first[1] == 5);
    BOOST_TEST(complaints<layout>(packed("\2\3\x09")) ==
               "odd: first[1] at byte 1 of the inflated data: three is odd\n"
               "nine: first[2] at byte 2 of the inflated data: not nine");
    BOOST_TEST(parsed<layout>(packed("\x09")).diagnostics().front().path == "first[0]");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
