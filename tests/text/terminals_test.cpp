#include <cstdint>
#include <string>
#include <vector>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

using numbers = std::vector<int>;
using strings = std::vector<std::string>;

constexpr auto word_kind = ("if"_kw >> constant<1>) | ("Else"_ikw >> constant<2>) | ("if"_t >> constant<3>);
constexpr auto keywords = rule<"words", numbers>(spaced[*(word_kind | ("fy"_t >> constant<4>))]);

// Words of eight, four, two and one bytes.
constexpr auto long_literal = rule<"letters", int>("abcdefghijklmnopqrstuvw"_t >> constant<1>);

constexpr auto name = word<ascii::letter, ascii::word, "name">;
constexpr auto high = run_of<byte_set::range(0x70, 0xF0) - ascii::letter, "high bytes">;
constexpr auto commented = skip(one_of<ascii::space> | line_comment<"--"> | block_comment<"(*", "*)">);
constexpr auto names =
    rule<"names", strings>(commented[*rule<"item", std::string>(name | high | one_of<byte_set("-(")>)]);

constexpr auto lines = rule<"lines", numbers>(*(integer<int> > (eol | eoi)));

struct colour_scanner {
    using value_type = std::uint32_t;
    static constexpr std::string_view name = "colour";
    static constexpr byte_set first{"#"};

    static const char* scan(const char* at, scan_context context, value_type& value) {
        const char* const end = std::from_chars(at + 1, context.end(), value, 16).ptr;
        if (end == at + 1) return nullptr;
        return end - at == 7 ? end : context.fail(at, "colour", "a colour has six digits");
    }
};
constexpr auto colours = rule<"palette", std::vector<std::uint32_t>>(spaced[+terminal<colour_scanner>{}]);

BOOST_AUTO_TEST_SUITE(text_terminals)

BOOST_AUTO_TEST_CASE(keywords_end_at_a_word_boundary) {
    BOOST_TEST(value_of<keywords>("if ELSE else iffy if") == (numbers{1, 2, 2, 3, 4, 1}));
    BOOST_TEST(errors_of<keywords>("IF") == "1:1: expected 'if', 'Else', 'fy' or end of input in words, found 'IF'");
    BOOST_TEST(!parsed<keywords>("els"));
    BOOST_TEST(!parsed<keywords>("elsewhere"));
}

BOOST_AUTO_TEST_CASE(each_byte_of_a_literal_counts) {
    const std::string letters = "abcdefghijklmnopqrstuvw";
    BOOST_TEST(value_of<long_literal>(letters) == 1);
    for (std::size_t i = 0; i < letters.size(); ++i) {
        BOOST_TEST(!parsed<long_literal>(std::string(letters).replace(i, 1, "?")));
        BOOST_TEST(!parsed<long_literal>(letters.substr(0, i)));
    }
}

BOOST_AUTO_TEST_CASE(byte_classes_are_unsigned) {
    BOOST_TEST(value_of<names>("a_1 {\x80\xF0 b") == (strings{"a_1", "{\x80\xF0", "b"}));
    BOOST_TEST(errors_of<names>("a \xF1") == "1:3: expected item or end of input in names, found '\\xf1'");
}

BOOST_AUTO_TEST_CASE(comments_are_skipped_and_their_first_bytes_are_tokens) {
    BOOST_TEST(value_of<names>("a -- b\rc (* d\n*) - ( e --") == (strings{"a", "c", "-", "(", "e"}));
    BOOST_TEST(errors_of<names>("a\n (* b *") == "2:2: this comment is never closed");
}

BOOST_AUTO_TEST_CASE(a_line_ends_in_three_ways) {
    BOOST_TEST(value_of<lines>("1\n2\r\n3\r4") == (numbers{1, 2, 3, 4}));
    BOOST_TEST(errors_of<lines>("1 2") == "1:2: expected end of line or end of input in lines, found ' '");
}

BOOST_AUTO_TEST_CASE(users_add_terminals) {
    BOOST_TEST(value_of<colours>("#ff8000 #000001") == (std::vector<std::uint32_t>{0xFF8000, 1}));
    BOOST_TEST(errors_of<colours>("#x") == "1:1: expected colour in palette, found '#x'");
    const auto too_short = parsed<colours>("#000000 #fff");
    BOOST_TEST(messages(too_short) == "1:9: a colour has six digits");
    BOOST_TEST(too_short.diagnostics()[0].rule == "palette");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
