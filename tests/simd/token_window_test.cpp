#include <memory>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/simd/token_window.hpp>

#include "support/fenced_text.hpp"
#include "support/kernels.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr simd::token_classes classes(ascii::space, byte_set{});

std::size_t tokenized_bytes = 0;

void counting_kernel(const char* text, std::size_t size, bool is_whole, const simd::token_classes& given,
                     simd::token_table& table) {
    tokenized_bytes += size;
    emulated_avx512()(text, size, is_whole, given, table);
}

// Asks for a run of three at every `stride` bytes, and counts those that were served.
std::size_t runs_served(std::string_view text, std::size_t stride, bool is_eager = true) {
    tokenized_bytes = 0;
    simd::token_window window(text.data(), text.data() + text.size(), classes, {counting_kernel, is_eager});
    for (std::size_t offset = 0; offset < text.size(); offset += stride) {
        const std::size_t token = window.find(text.data() + offset, 3);
        if (token == simd::token_window::absent) continue;
        BOOST_REQUIRE(window.start_of(token) == text.data() + offset);
        BOOST_REQUIRE(window.table().values[token + 2] == 333);
        window.consume(token, 3);
    }
    return window.consumed() / 3;
}

BOOST_AUTO_TEST_SUITE(simd_token_window)

BOOST_AUTO_TEST_CASE(dense_runs_are_all_served_in_one_pass) {
    for (const auto side : {fenced_text::fence::before, fenced_text::fence::after}) {
        const fenced_text text(repeated("1 22 333\n", 5000), side);
        BOOST_TEST(runs_served(text.view(), 9) == 5000U);
        BOOST_TEST(tokenized_bytes < text.view().size() * 101 / 100);
    }
}

BOOST_AUTO_TEST_CASE(the_window_rests_where_runs_are_sparse) {
    const std::string line = "1 22 333 " + repeated("word ", 100);
    const std::string text = repeated(line, 2000);
    BOOST_TEST(runs_served(text, line.size()) > 0U);
    BOOST_TEST(tokenized_bytes < text.size() / 10);
}

BOOST_AUTO_TEST_CASE(a_window_that_is_not_eager_waits_until_runs_prove_dense) {
    const std::string line = "1 22 333 " + repeated("word ", 100);
    BOOST_TEST(runs_served(repeated(line, 2000), line.size(), false) == 0U);
    BOOST_TEST(tokenized_bytes == 0U);
    BOOST_TEST(runs_served(repeated("1 22 333\n", 5000), 9, false) == 5000U - 15);
}

BOOST_AUTO_TEST_CASE(short_runs_in_a_short_input_do_not_start_the_kernel) {
    BOOST_TEST(runs_served(repeated("1 22 333\n", 21), 9, false) == 0U);
    BOOST_TEST(runs_served(repeated("1 22 333\n", 22), 9, false) == 22U - 15);
}

BOOST_AUTO_TEST_CASE(the_parser_may_back_up_or_stand_inside_a_token) {
    const std::string text = "10 20 30 40";
    simd::token_window window(text.data(), text.data() + text.size(), classes, emulated_avx512());
    window.consume(window.find(text.data(), 3), 3);
    BOOST_TEST(window.find(text.data() + 3, 2) == 1U);
    BOOST_TEST(window.find(text.data() + 4, 1) == simd::token_window::absent);
    BOOST_TEST(window.find(text.data() + 9, 2) == simd::token_window::absent);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
