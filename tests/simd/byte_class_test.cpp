#include <algorithm>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/simd/copy.hpp>

#include "support/fenced_text.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

template <byte_set Set>
void check_against_a_loop() {
    dice random(2);
    for (std::size_t round = 0; round < 600; ++round) {
        const std::size_t size = round < 200 ? round : round % 20;
        std::string text;
        while (text.size() < size) {
            const auto byte = static_cast<char>(random.below(256));
            BOOST_REQUIRE(simd::is_in<Set>(byte) == Set.contains(byte));
            if (!Set.contains(byte) || random.below(40) == 0) text += byte;
        }
        const fenced_text fenced(text);
        const char* const first = fenced.view().data();
        const char* const wanted = std::find_if(first, first + size, [](char byte) { return Set.contains(byte); });
        BOOST_TEST(simd::find_first<Set>(first, first + size) - first == wanted - first);
        std::string copy(size, '\0');
        copy.resize(simd::copy_until<Set>(fenced.view(), copy.data()));
        BOOST_TEST(copy == std::string(first, wanted));
    }
}

BOOST_AUTO_TEST_SUITE(simd_byte_class)

BOOST_AUTO_TEST_CASE(searches_and_copies_agree_with_a_loop) {
    check_against_a_loop<byte_set{}>();
    check_against_a_loop<byte_set("\"")>();
    check_against_a_loop<byte_set::range(100, 250)>();
    check_against_a_loop<ascii::control | byte_set("\"\\") | ~ascii::all>();
    check_against_a_loop<byte_set("acegikmoq")>();
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
