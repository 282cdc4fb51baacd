#include <string>

#include <quern/caos/syntax.hpp>
#include <quern/derive/dump.hpp>

#include "support/layouts.hpp"
#include "support/properties.hpp"
#include "support/toy_table.hpp"

namespace {

using namespace quern;
using namespace support;

const std::string preamble = "Creatures Evolution Engine - Archived information file. zLib 1.13 compressed.\x1A\x04";

std::string text(const std::string& bytes) {
    return words_of({static_cast<std::int32_t>(bytes.size())}) + bytes;
}

std::string payload(std::int32_t name_space = 0, std::int32_t category = 0, std::int32_t group = -1) {
    return words_of({12, 6}) + text("1.0") + words_of({1}) + text("Caf\xE9\x81") + words_of({0, 1, 1, 4}) +
           text("WAIT") + text("i") + words_of({0, name_space}) + text("ticks") + words_of({category}) + text("\x80") +
           words_of({group});
}

std::string problems_in(const std::string& inflated) {
    return complaints(parsed<caos::syntax>(preamble + io::deflate(inflated, io::wrapping::zlib)));
}

BOOST_AUTO_TEST_SUITE(specs_caos_syntax)

BOOST_AUTO_TEST_CASE(a_payload_is_read_written_back_and_dumped_as_utf8) {
    const auto table = round_tripped<caos::syntax_payload::grammar>(payload());
    text_buffer out;
    json_writer json(out);
    dump_as<caos::syntax>(json, *table);
    BOOST_TEST(out.view() ==
               R"({"archive_version":12,"format_version":6,"engine_version":"1.0","categories":["Café\udc81"],)"
               R"("events":[],"groups":[[{"index":4,"name":"WAIT","signature":"i","control_flow":0,"namespace":0,)"
               R"("arguments":"ticks","category":0,"description":"€","group":-1}]]})");
}

BOOST_AUTO_TEST_CASE(the_sample_is_the_toy_table_in_an_archive) {
    const auto table = parsed<caos::syntax>(sample("toy.syntax"));
    BOOST_TEST(equal<caos::syntax>(*table, toy::table));
    const auto archive = parsed<caos::archive>(sample("toy.syntax"));
    BOOST_TEST((detail::as_text(*archive) == *write<caos::syntax_payload>(toy::table)));
}

BOOST_AUTO_TEST_CASE(each_mistake_has_its_path_and_offset) {
    const std::string at = " of the inflated data: ";
    BOOST_TEST(problems_in(payload()) == "");
    BOOST_TEST(problems_in(words_of({2, 6, 0})) ==
               "out-of-range: archive_version at byte 0" + at + "expected 3 or more, found 2");
    BOOST_TEST(problems_in(words_of({39, 5, 0})) ==
               "out-of-range: format_version at byte 4" + at + "expected 6, found 5");
    BOOST_TEST(problems_in(payload(1)) == "out-of-range: groups[0].commands[0].namespace at byte 61" + at +
                                              "expected an index into groups, which has 1 item, found 1");
    BOOST_TEST(problems_in(payload(0, -1)) == "out-of-range: groups[0].commands[0].category at byte 74" + at +
                                                  "expected an index into categories, which has 1 item, found -1");
    BOOST_TEST(problems_in(payload(0, 0, -2)) == "out-of-range: groups[0].commands[0].group at byte 83" + at +
                                                     "expected -1 or an index into groups, which has 1 item, found -2");
    BOOST_TEST(problems_in(payload() + "xy") ==
               "trailing-bytes: at byte 87" + at + "expected the end of the data, found 2 more bytes");
    BOOST_TEST(problems_in(replaced(payload(), text("ticks"), words_of({INT32_MAX}) + "ticks")) ==
               "truncated: groups[0].commands[0].arguments at byte 65" + at +
                   "the length 2147483647 needs more than the 18 bytes left");
    for (std::size_t length = 0; length < payload().size(); ++length)
        BOOST_TEST(problems_in(payload().substr(0, length)).starts_with("truncated: "), length);
}

BOOST_AUTO_TEST_CASE(so_has_each_mistake_in_the_container) {
    const std::string file = sample("toy.syntax");
    const auto code_for = [](const std::string& bytes, const limits& bounds = {}) {
        const std::string all = complaints(parsed<caos::syntax>(bytes, bounds));
        return all.substr(0, all.find(':', all.find(':') + 1));
    };
    BOOST_TEST(code_for(replaced(file, "1.13", "1.14")) == "bad-magic: at byte 64");
    BOOST_TEST(code_for(file + "x") == "trailing-bytes: at byte " + std::to_string(file.size()));
    BOOST_TEST(code_for(file.substr(0, file.size() - 4) + "sums") ==
               "bad-checksum: at byte " + std::to_string(file.size() - 4));
    BOOST_TEST(code_for(file.substr(0, 200)) == "truncated: at byte 200");
    BOOST_TEST(code_for(file, {.inflated_bytes = 100}) == "limit: at byte 79");
}

BOOST_AUTO_TEST_CASE(properties) {
    check_properties<caos::syntax_payload>(24);
    check_properties<caos::syntax>(8);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
