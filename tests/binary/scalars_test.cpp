#include <cmath>
#include <cstdint>
#include <string>

#include "support/layouts.hpp"

namespace {

using namespace quern;
using namespace support;

using namespace binary;

struct numbers {
    std::int8_t tiny;
    std::uint16_t little;
    std::int32_t big;
    std::uint64_t wide;
    float single;
    double real;
};

enum class colour : std::uint8_t { red = 1, green = 2, blue = 200 };

struct flags {
    bool is_last;
    std::uint8_t kind;
    std::int16_t shift;
};

struct names {
    std::string_view prefixed, four, ended, padded;
    byte_view tail;
};

BOOST_AUTO_TEST_SUITE(binary_scalars)

BOOST_AUTO_TEST_CASE(numbers_of_either_order_are_read_at_any_address) {
    static constexpr auto layout = rule<"numbers", numbers>(
        field<&numbers::tiny>[i8] >> field<&numbers::little>[u16le] >> field<&numbers::big>[i32be] >>
        field<&numbers::wide>[u64be] >> field<&numbers::single>[f32le] >> field<&numbers::real>[f64be]);
    const std::string_view bytes = "\xFF\1\2\xFF\xFF\xFF\xFE\1\2\3\4\5\6\7\x08\0\0\xC0\x3F\xC0\x04\0\0\0\0\0\0"sv;
    const auto read = round_tripped<layout>(bytes);
    BOOST_TEST((read->tiny == -1 && read->little == 0x201 && read->big == -2 && read->wide == 0x0102030405060708U));
    BOOST_TEST((read->single == 1.5F && read->real == -2.5));
    BOOST_TEST(complaints<layout>(bytes.substr(0, 9)) ==
               "truncated: wide at byte 7: the data ends after 2 of this field's 8 bytes");
    BOOST_TEST(complaints<layout>(std::string(bytes) + "x") ==
               "trailing-bytes: at byte 27: expected the end of the data, found 1 more byte");
}

BOOST_AUTO_TEST_CASE(bytes_are_not_text_so_no_mark_is_skipped_or_refused) {
    static constexpr auto layout = rule<"all", std::string_view>(text(rest));
    BOOST_TEST(*round_tripped<layout>("\xEF\xBB\xBF!") == "\xEF\xBB\xBF!");
    BOOST_TEST(round_tripped<layout>("\xFF\xFE"
                                     "a\0"sv)
                   ->size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_nan_keeps_its_bits) {
    static constexpr auto same = rule<"real", float>(f32le);
    static constexpr auto wider = rule<"real", double>(f32le);
    BOOST_TEST(std::isnan(*round_tripped<same>("\x12\0\xC0\xFF"sv)));
    BOOST_TEST(std::isnan(*round_tripped<wider>("\x12\0\xC0\xFF"sv)));
}

BOOST_AUTO_TEST_CASE(varints_reach_the_ends_of_their_types_and_no_further) {
    static constexpr auto wide = rule<"varint", std::uint64_t>(varint<>);
    static constexpr auto narrow = rule<"varint", std::uint8_t>(varint<std::uint8_t>);
    static constexpr auto zigzag = rule<"varint", std::int32_t>(varint<std::int32_t>);
    BOOST_TEST(*round_tripped<wide>("\xAC\2") == 300U);
    BOOST_TEST(*round_tripped<wide>(repeated("\xFF", 9) + "\1") == UINT64_MAX);
    BOOST_TEST(*round_tripped<narrow>("\xFF\1") == 255);
    BOOST_TEST(*round_tripped<zigzag>("\3") == -2);
    BOOST_TEST(*round_tripped<zigzag>("\xFF\xFF\xFF\xFF\x0F") == INT32_MIN);
    BOOST_TEST(*round_tripped<zigzag>("\xFE\xFF\xFF\xFF\x0F") == INT32_MAX);
    const std::string too_long = "out-of-range: at byte 0: this varint has more bits than its type";
    BOOST_TEST(complaints<wide>(repeated("\xFF", 9) + "\2") == too_long);
    BOOST_TEST(complaints<wide>(repeated("\x80", 99)) == too_long);
    BOOST_TEST(complaints<narrow>("\x80\2") == too_long);
    BOOST_TEST(complaints<wide>("\x80\x80") == "truncated: at byte 0: the data ends inside this varint");
}

BOOST_AUTO_TEST_CASE(bit_fields_take_a_word_apart) {
    static constexpr auto layout = rule<"flags", flags>(
        bit_fields(u16be)[field<&flags::is_last>[bits<15, 1, bool>] >> field<&flags::kind>[bits<10, 3>] >>
                          field<&flags::shift>[bits<0, 10, std::int16_t>]]);
    const auto read = round_tripped<layout>("\x97\xFE");
    BOOST_TEST((read->is_last && read->kind == 5 && read->shift == -2));
    BOOST_TEST(refusal_of<layout>({false, 8, 0}) == "unwritable: kind: this value does not fit in bits 10 to 12");
    BOOST_TEST(refusal_of<layout>({false, 0, 512}) == "unwritable: shift: this value does not fit in bits 0 to 9");
}

BOOST_AUTO_TEST_CASE(an_integer_can_be_held_to_some_values) {
    static constexpr auto layout = rule<"colour", colour>(omit[exactly<7>[u8]] >> omit[between<-3, 3>[i8]] >>
                                                          enum_of<colour::red, colour::green, colour::blue>[u8]);
    BOOST_TEST((*round_tripped<layout>("\7\xFD\xC8") == colour::blue));
    BOOST_TEST(complaints<layout>("\6\1\1") == "out-of-range: at byte 0: expected 7, found 6");
    BOOST_TEST(complaints<layout>("\7\4\1") == "out-of-range: at byte 1: expected -3 to 3, found 4");
    BOOST_TEST(complaints<layout>("\7\1\3") == "out-of-range: at byte 2: expected 1, 2 or 200, found 3");
    // A wrong value comes before the end that cuts its neighbour off.
    BOOST_TEST(complaints<layout>("\6") == "out-of-range: at byte 0: expected 7, found 6");
    BOOST_TEST(refusal_of<layout>(colour{9}) ==
               "unwritable: the data would not read back: at byte 2: expected 1, 2 or 200, found 9");
}

BOOST_AUTO_TEST_CASE(magic_is_checked_and_padding_is_not) {
    static constexpr auto layout = rule<"file", std::uint8_t>(magic<"Q\0RN"> >> padding<2> >> u8);
    BOOST_TEST(*round_tripped<layout>("Q\0RN\0\0\5"sv) == 5);
    BOOST_TEST(value_of<layout>("Q\0RNxy\5"sv) == 5);
    BOOST_TEST(complaints<layout>("Q\0RX\0\0\5"sv) == "bad-magic: at byte 0: expected 'Q\\x00RN', found 'Q\\x00RX'");
    BOOST_TEST(complaints<layout>("PK") == "bad-magic: at byte 0: expected 'Q\\x00RN', found 'PK'");
    BOOST_TEST(complaints<layout>("Q") == "truncated: at byte 0: the data ends after 1 of this field's 4 bytes");
}

BOOST_AUTO_TEST_CASE(strings_of_each_kind_are_views) {
    static constexpr auto layout =
        rule<"names", names>(field<&names::prefixed>[text(i8)] >> field<&names::four>[text(fixed<4>)] >>
                             field<&names::ended>[nul_ended_text] >> field<&names::padded>[padded_text<3>] >>
                             field<&names::tail>[bytes(rest)]);
    const auto read = round_tripped<layout>("\2hiab\0dend\0x\0\0\xFF\0"sv);
    BOOST_TEST((read->prefixed == "hi" && read->four == "ab\0d"sv && read->ended == "end" && read->padded == "x"));
    BOOST_TEST((read->tail.size() == 2U && read->prefixed.data() == read.source().data() + 1));
    BOOST_TEST(round_tripped<layout>("\0abcd\0xyz"sv)->padded == "xyz");
    BOOST_TEST(parsed<layout>("\0abcd\0x\0z"sv)->padded == "x");

    BOOST_TEST(complaints<layout>("\x7Fhi") ==
               "truncated: prefixed at byte 0: the length 127 needs more than the 2 bytes left");
    BOOST_TEST(complaints<layout>("\xFFhi") == "out-of-range: prefixed at byte 0: the length -1 is out of range");
    BOOST_TEST(complaints<layout>("\0abcdend"sv) == "truncated: ended at byte 5: the data ends before this text's NUL");

    const std::string long_text(128, 'a');
    BOOST_TEST(refusal_of<layout>({long_text, "abcd", "", "", {}}) == "unwritable: prefixed: 128 does not fit in i8");
    BOOST_TEST(refusal_of<layout>({"", "abc", "", "", {}}) == "unwritable: four: the layout wants 4 here, not 3");
    BOOST_TEST(refusal_of<layout>({"", "abcd", "a\0b"sv, "", {}}) == "unwritable: ended: this text cannot hold a NUL");
    BOOST_TEST(refusal_of<layout>({"", "abcd", "", "long", {}}) ==
               "unwritable: padded: this text is longer than 3 bytes");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
