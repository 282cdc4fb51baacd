#include <array>
#include <cstddef>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/derive/json_writer.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

std::string written(const auto& value) {
    text_buffer out;
    json_writer(out).value(value);
    return std::string(out.view());
}

BOOST_AUTO_TEST_SUITE(derive_json_writer)

BOOST_AUTO_TEST_CASE(a_double_never_looks_like_an_integer) {
    BOOST_TEST(written(std::array{1.0, -0.0, 0.1, 1e100, 5e-324}) == "[1.0,-0.0,0.1,1e+100,5e-324]");
}

BOOST_AUTO_TEST_CASE(no_byte_is_lost_or_left_to_steer_a_terminal) {
    BOOST_TEST(written("a\"\\\t\x1B\x7F\xC2\x9B\xC3\xA9\xE9\xC3") ==
               "\"a\\\"\\\\\\t\\u001b\\u007f\\u009b\xC3\xA9\\udce9\\udcc3\"");
}

BOOST_AUTO_TEST_CASE(a_constant_key_is_written_as_any_other) {
    text_buffer out;
    json_writer(out).begin_object().key<"a">().value(1).key<"b\"\n">().value(2).key<"">().value(3).end_object();
    BOOST_TEST(out.view() == R"({"a":1,"b\"\n":2,"":3})");
}

BOOST_AUTO_TEST_CASE(a_batch_goes_on_from_its_writer_through_escapes_and_drains) {
    constexpr std::size_t rounds = 30'000;
    std::string all;
    text_buffer out([&](std::string_view piece) { all += piece; });
    json_writer(out)
        .begin_array()
        .value(0)
        .batch([](json_batch& inner) {
            for (std::size_t round = 0; round < rounds; ++round)
                inner.begin_object().key("a\n").value("\"b").key<"c">().value(std::array{1, 2}).end_object();
            inner.batch([](json_batch& innermost) { innermost.value(true); }).begin_array();
        })
        .value(nullptr)
        .end_array()
        .end_array();
    out.flush();
    BOOST_TEST((all == "[0" + repeated(R"(,{"a\n":"\"b","c":[1,2]})", rounds) + ",true,[null]]"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
