#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include <quern/core/utf8.hpp>

namespace {

using namespace quern;

std::size_t length_of(std::string_view text) {
    return utf8::sequence_length(text.data(), text.data() + text.size());
}

BOOST_AUTO_TEST_SUITE(core_utf8)

BOOST_AUTO_TEST_CASE(every_code_point_but_the_surrogates_survives) {
    std::size_t wrong = 0;
    for (char32_t code = 0; code <= 0x110000; code += code < 0x11000 ? 1 : 0x100) {
        std::string text;
        utf8::append(text, code);
        const bool is_character = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
        if (length_of(text) != (is_character ? text.size() : 0) || utf8::code_point(text) != code) ++wrong;
    }
    BOOST_TEST(wrong == 0U);
}

BOOST_AUTO_TEST_CASE(overlong_cut_and_stray_bytes_are_refused) {
    for (const std::string_view text : {"\xC0\x80", "\xC1\xBF", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF", "\xE2\x82", "\xC3",
                                        "\x80", "\xE2\x82x", "\xF0\x9F\x98", "\xF0\x9F\x98x", "\xF8\x88\x80\x80"}) {
        BOOST_TEST(length_of(text) == 0U);
    }
}

BOOST_AUTO_TEST_CASE(only_sound_pairs_take_the_short_cut) {
    std::size_t taken = 0;
    std::size_t wrong = 0;
    for (const std::size_t first : {0U, 1U, 3U, 4U}) {
        for (unsigned bytes = 0; bytes < 0x10000; ++bytes) {
            std::string text = "日本  ";
            text[first] = static_cast<char>(bytes >> 8U);
            text[first + 1] = static_cast<char>(bytes);
            if (!utf8::starts_with_two_of_three_bytes(text.data())) continue;
            ++taken;
            wrong += length_of(text) == 3 && length_of(text.substr(3)) == 3 ? 0U : 1U;
        }
    }
    BOOST_TEST(taken == 2U * (12 * 64 + 64 * 64));
    BOOST_TEST(wrong == 0U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
