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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
