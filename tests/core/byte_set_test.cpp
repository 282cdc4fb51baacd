#include <boost/test/unit_test.hpp>

#include <quern/core/byte_set.hpp>
#include <quern/simd/byte_class.hpp>

namespace {

using namespace quern;

BOOST_AUTO_TEST_SUITE(core_byte_set)

BOOST_AUTO_TEST_CASE(a_range_may_cross_127) {
    constexpr byte_set set = byte_set::range(120, 200);
    BOOST_TEST(set.size() == 81);
    BOOST_TEST((set.contains('x') && set.contains('\x80') && set.contains('\xC8')));
    BOOST_TEST((!set.contains('w') && !set.contains('\xC9')));
}

BOOST_AUTO_TEST_CASE(sets_combine) {
    BOOST_TEST(((ascii::word - ascii::letter - ascii::digit) == byte_set("_")));
    BOOST_TEST(((ascii::hex_digit & ascii::upper) == byte_set("ABCDEF")));
    BOOST_TEST((~ascii::all).size() == 128);
    BOOST_TEST((ascii::space.includes(ascii::blank) && !ascii::blank.overlaps(ascii::line_break)));
}

// `;` and `{` are the same bit of neighbouring words.
BOOST_AUTO_TEST_CASE(sets_are_distinct_template_arguments) {
    BOOST_TEST((simd::is_in<byte_set(";")>(';') && !simd::is_in<byte_set(";")>('{')));
    BOOST_TEST((simd::is_in<byte_set("{")>('{') && !simd::is_in<byte_set("{")>(';')));
}

BOOST_AUTO_TEST_CASE(a_literal_stands_for_its_bytes) {
    BOOST_TEST((simd::is_in<"+-">('-') && !simd::is_in<"+-">(',') && !simd::is_in<"+-">('\0')));
    BOOST_TEST(((ascii::letter | ascii::digit | "_") == ascii::word));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
