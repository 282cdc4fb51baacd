#include <cstddef>
#include <string>
#include <utility>

#include <boost/test/unit_test.hpp>

#include <quern/derive/text_buffer.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

BOOST_AUTO_TEST_SUITE(derive_text_buffer)

BOOST_AUTO_TEST_CASE(a_drained_buffer_stays_small) {
    std::string all;
    text_buffer out([&](std::string_view piece) { all += piece; });
    for (int i = 0; i < 100'000; ++i) out.append("0123456789");
    BOOST_TEST(out.view().size() <= 65'536U);
    out.flush();
    BOOST_TEST((all == repeated("0123456789", 100'000)));
}

BOOST_AUTO_TEST_CASE(a_buffer_keeps_its_text_as_it_grows_to_megabytes) {
    text_buffer out;
    std::string expected;
    for (std::size_t size = 1; size < 4'000'000; size = 2 * size + 1) {
        const std::string piece = std::to_string(size) + std::string(size, '.');
        out.append(piece);
        expected += piece;
    }
    BOOST_TEST((out.view() == expected));
}

BOOST_AUTO_TEST_CASE(a_moved_buffer_goes_on_with_its_text_and_its_drain) {
    for (const std::size_t size : {0U, 3U, 1000U}) {
        std::string all;
        text_buffer first([&](std::string_view piece) { all += piece; });
        first.append(std::string(size, 'a'));
        text_buffer second = std::exchange(first, {});
        first.append('x');
        second.append('b');
        second.flush();
        BOOST_TEST(all == std::string(size, 'a') + 'b');
        BOOST_TEST(first.view() == "x");
    }
}

BOOST_AUTO_TEST_CASE(a_moved_buffer_does_not_clear_its_room_again) {
    text_buffer first;
    first.reserve(100)[99] = 'x';
    text_buffer second = std::move(first);
    BOOST_TEST(second.reserve(100)[99] == 'x');
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
