#include <system_error>

#include <boost/test/unit_test.hpp>

#include <quern/io/decoder.hpp>

namespace {

using quern::io::decoder;

BOOST_AUTO_TEST_SUITE(io_decoder)

BOOST_AUTO_TEST_CASE(no_byte_is_lost) {
    BOOST_TEST(decoder("WINDOWS-1252").to_utf8("5\x80 \x81") == "5\xE2\x82\xAC \x81");
    // Vietnamese accents follow their letters.
    BOOST_TEST(decoder("WINDOWS-1258").to_utf8("pho") == "pho");
}

BOOST_AUTO_TEST_CASE(text_is_only_kept_where_it_means_the_same) {
    BOOST_TEST(decoder("WINDOWS-1252").would_keep("a \\ b\r\n"));
    BOOST_TEST(!decoder("WINDOWS-1252").would_keep("caf\xE9"));
    BOOST_TEST(!decoder("ISO-2022-JP").would_keep("\x1B$B$\"\x1B(B"));
    for (const char* encoding : {"UTF-16LE", "UTF-7", "IBM037"}) BOOST_TEST(!decoder(encoding).would_keep("+AOk-a"));
}

BOOST_AUTO_TEST_CASE(an_unknown_encoding_is_refused) {
    BOOST_CHECK_THROW(decoder("RUNES"), std::system_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
