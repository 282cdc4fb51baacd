#include <string>

#include <quern/derive/write.hpp>

#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

struct doubled : string_syntax {
    static constexpr char quote = '\'';
    static constexpr char escape = '\'';
};

struct checked : string_syntax {
    static constexpr bool unicode_escapes = true;
    static constexpr byte_set forbidden = ascii::control;
    static constexpr bool checks_utf8 = true;
};

constexpr auto lazy = rule<"lazy", escaped_text>(quern::quoted<>);
constexpr auto sql = rule<"sql", std::string>(quern::quoted<doubled>);
constexpr auto unicode = rule<"unicode", std::string>(quern::quoted<checked>);

struct keys : checked {
    static constexpr bool are_names = true;
};
constexpr auto key = rule<"unicode", std::string>(quern::quoted<keys>);

struct verbatim : string_syntax {
    using style = no_escapes;
};

BOOST_AUTO_TEST_SUITE(text_quoted)

BOOST_AUTO_TEST_CASE(a_plain_string_is_a_view_of_the_input) {
    const auto text = parsed<lazy>("\"two\nlines \xFF\"");
    BOOST_TEST(!text->has_escapes());
    BOOST_TEST((text->spelling().data() == text.source().data() + 1));
    BOOST_TEST(text->decoded() == "two\nlines \xFF");
}

BOOST_AUTO_TEST_CASE(escapes_are_decoded_on_request) {
    const auto text = parsed<lazy>(R"("a\"b\\\n")");
    BOOST_TEST(text->spelling() == R"(a\"b\\\n)");
    BOOST_TEST((*text == "a\"b\\\n"));
    BOOST_TEST(errors_of<lazy>(R"("a\q")") == "1:3: this is not an escape");
}

BOOST_AUTO_TEST_CASE(an_unclosed_string_is_reported_where_it_opens) {
    for (const char* text : {"\"", "\"abc", "\"abc\\", "\"abc\\\""})
        BOOST_TEST(errors_of<lazy>(text) == "1:1: this string is never closed");
}

BOOST_AUTO_TEST_CASE(a_quote_may_be_its_own_escape) {
    BOOST_TEST(value_of<sql>(R"('it''s \n''')") == R"(it's \n')");
    BOOST_TEST(value_of<sql>("''") == "");
    BOOST_TEST(!parsed<sql>("'''"));
}

BOOST_AUTO_TEST_CASE(unicode_escapes_give_utf8) {
    BOOST_TEST(value_of<unicode>(R"("\u0041\u00e9\u20AC\ud83d\ude00")") == "A\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80");
    for (const char* text : {R"("\ud83d")", R"("\ude00\ude00")", R"("\ud83d\u0041")"}) {
        BOOST_TEST(errors_of<unicode>(text) == "1:2: this escape is half of a surrogate pair");
    }
    for (const char* text : {R"("\u12")", R"("\u-123")"}) {
        BOOST_TEST(errors_of<unicode>(text) == "1:2: a Unicode escape needs four hexadecimal digits");
    }
    BOOST_TEST(errors_of<unicode>(R"("\u)") == "1:1: this string is never closed");
}

BOOST_AUTO_TEST_CASE(with_no_escapes_a_string_is_its_bytes) {
    static constexpr auto path = rule<"path", std::string_view>(quoted<verbatim>);
    BOOST_TEST(*parsed<path>(R"("C:\new\")") == R"(C:\new\)");
    BOOST_TEST(errors_of<path>("\"a\nb") == "1:1: this string is never closed");
    BOOST_TEST(*write<spec_of<path>>("a\\") == R"("a\")");
    BOOST_TEST(messages(write<spec_of<path>>("a\"b")) == "0:0: this format has no way to write 'a\"b' in path");
}

BOOST_AUTO_TEST_CASE(bad_bytes_are_named) {
    BOOST_TEST(errors_of<unicode>("\"\xC3\xA9\xE9\"") == "1:4: the byte '\\xe9' is not UTF-8");
    BOOST_TEST(errors_of<unicode>("\"a\tb\"") == "1:3: '\\x09' must be escaped in a string");
    BOOST_TEST(errors_of<unicode>("\"a\nb\"") == "1:3: this string is not closed on its line");
}

BOOST_AUTO_TEST_CASE(names_read_as_other_strings_do) {
    for (std::size_t length = 0; length < 40; ++length) {
        for (const char* ending : {"\"", "\\n\"", "\xC3\xA9\"", "\xC3\"", "\t\"", ""}) {
            const std::string text = '"' + std::string(length, 'n') + ending;
            BOOST_TEST(errors_of<key>(text) == errors_of<unicode>(text));
            BOOST_TEST(*parsed<key>(text) == *parsed<unicode>(text));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_long_run_of_characters_is_checked_to_its_end) {
    BOOST_TEST(*parsed<unicode>("\"日本語の文章です\"") == "日本語の文章です");
    BOOST_TEST(errors_of<unicode>("\"日本語の\xED\xA0\x80文章です\"") == "1:14: the byte '\\xed' is not UTF-8");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
