#include <sstream>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/io/compressed_stream.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

using io::wrapping;

std::string noise(std::size_t size) {
    return dice(1).digits(size);
}

std::string streamed(const std::string& stream, wrapping kind, const limits& bounds = {}) {
    std::istringstream in(stream);
    std::string all;
    const report problems = io::inflate_stream(in, kind, [&](std::string_view piece) { all += piece; }, bounds);
    return problems ? all : messages(problems);
}

BOOST_AUTO_TEST_SUITE(io_compression)

BOOST_AUTO_TEST_CASE(what_is_deflated_inflates_whole_or_as_a_stream) {
    for (const wrapping kind : {wrapping::zlib, wrapping::gzip}) {
        for (const std::string& text : {std::string(), noise(200'000), std::string(3'000'000, 'a')}) {
            const std::string stream = io::deflate(text, kind);
            arena memory;
            const io::inflated made = io::inflate(stream + "after", kind, memory);
            BOOST_TEST((made.code.empty() && made.bytes == text && made.consumed == stream.size()));
            BOOST_TEST(memory.bytes() <= text.size() + 32 * stream.size());
            BOOST_TEST((streamed(stream, kind) == text));
        }
    }
}

BOOST_AUTO_TEST_CASE(damage_is_named) {
    for (const wrapping kind : {wrapping::zlib, wrapping::gzip}) {
        const std::string stream = io::deflate(noise(100), kind);
        const std::string refusal = "0:0: the compressed data is damaged or stops short";
        arena memory;
        for (std::size_t length = 0; length < stream.size(); ++length) {
            BOOST_TEST(io::inflate(stream.substr(0, length), kind, memory).code == "truncated");
            BOOST_TEST(streamed(stream.substr(0, length), kind) == refusal, length);
        }
        std::string wrong_sum = stream;
        const std::size_t sum_at = stream.size() - (kind == wrapping::gzip ? 8 : 4);
        wrong_sum[sum_at] ^= 1;
        const io::inflated made = io::inflate(wrong_sum, kind, memory);
        BOOST_TEST((made.code == "bad-checksum" && made.consumed == sum_at));
        BOOST_TEST(streamed(wrong_sum, kind) == refusal);
        BOOST_TEST(io::inflate("plain text", kind, memory).problem ==
                   "the compressed data is damaged: incorrect header check");
        BOOST_TEST(memory.bytes() == 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_bomb_is_refused_without_room_being_made_for_it) {
    const std::string stream = io::deflate(std::string(4'000'000, '\0'), wrapping::zlib);
    const std::string refusal = "the inflated data is larger than the limit of 3999999 bytes";
    arena memory;
    BOOST_TEST(io::inflate(stream, wrapping::zlib, memory, {.inflated_bytes = 3'999'999}).problem == refusal);
    BOOST_TEST((memory.bytes() == 0U && memory.allocations() == 2U));
    BOOST_TEST(streamed(stream, wrapping::zlib, {.inflated_bytes = 3'999'999}) == "0:0: " + refusal);
    BOOST_TEST(io::inflate(stream, wrapping::zlib, memory, {.inflated_bytes = 4'000'000}).bytes.size() == 4'000'000U);
    BOOST_TEST(io::inflate(stream, wrapping::zlib, memory, {.inflated_bytes = 4'000'000}, 1).code == "limit");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
