#include <bit>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/simd/kernels.hpp>

#include "support/fenced_text.hpp"
#include "support/kernels.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr byte_set blanks = byte_set::range(0, ' ');
constexpr byte_set marks("()/");
constexpr simd::token_classes classes(blanks, marks);

std::vector<simd::token_kernel> kernels() {
    std::vector<simd::token_kernel> all = {emulated_avx512()};
    for (const isa set : {isa::avx2, isa::avx512}) {
        if (set <= supported_isa()) all.push_back(simd::token_kernel_for(set));
    }
    return all;
}

std::unique_ptr<simd::token_table> tokenized(simd::token_kernel kernel, const std::string& text, bool is_whole = true) {
    const fenced_text padded(text + std::string(simd::token_table::overread, '7'));
    auto table = std::make_unique<simd::token_table>();
    kernel(padded.view().data(), text.size(), is_whole, classes, *table);
    return table;
}

std::vector<std::pair<std::size_t, std::size_t>> split_by_hand(const std::string& text) {
    std::vector<std::pair<std::size_t, std::size_t>> tokens;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at++;
        if (blanks.contains(text[start])) continue;
        while (!marks.contains(text[start]) && at < text.size() && !(blanks | marks).contains(text[at])) ++at;
        tokens.emplace_back(start, at);
    }
    return tokens;
}

std::string random_number(dice& random) {
    std::string text =
        std::string(random.below(2), '-') + random.digits(1 + random.below(random.below(2) == 0 ? 5 : 22));
    if (random.below(2) == 0) text.insert(text.size() - random.below(text.size() - (text[0] == '-' ? 1 : 0)), ".");
    if (text.size() > 8 && random.below(3) == 0)
        text += std::string(random.below(2) == 0 ? "e-" : "E+") + random.digits(1 + random.below(2));
    return text;
}

std::string random_junk(dice& random) {
    constexpr std::string_view bytes("0123456789--..e+(/) \n\x80\xB0\xFF:x\0", 27);
    std::string text;
    for (std::size_t size = random.below(random.below(20) == 0 ? 300 : 14); size > 0; --size)
        text += random.pick(bytes);
    return text;
}

// A kernel may pass over a number, but what it does say must be right.
bool is_right(const std::string& token, std::uint8_t kind, double value) {
    if (kind == simd::token_kind::other) return token.size() > 1 || !marks.contains(token[0]);
    if (kind >= simd::token_kind::first_byte) return token.size() == 1 && kind == static_cast<std::uint8_t>(token[0]);
    char* end = nullptr;
    const double wanted = std::strtod(token.c_str(), &end);
    const bool is_exact_integer = token.find_first_of(".eE") == std::string::npos && std::abs(wanted) <= 0x1p53;
    return end == token.c_str() + token.size() &&
           std::bit_cast<std::uint64_t>(value) == std::bit_cast<std::uint64_t>(wanted) &&
           (kind == simd::token_kind::real || is_exact_integer);
}

void check_table(const simd::token_table& table, const std::string& text, bool all_are_numbers) {
    const auto tokens = split_by_hand(text);
    BOOST_REQUIRE_EQUAL(table.count, tokens.size());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto [start, end] = tokens[i];
        const std::string token = text.substr(start, end - start);
        const bool passed_over = all_are_numbers && table.kinds[i] == simd::token_kind::other;
        if (table.starts[i] != start || table.ends[i] != end || passed_over ||
            !is_right(token, table.kinds[i], table.values[i])) {
            BOOST_ERROR("wrong for " << printable(token));
        }
    }
}

BOOST_AUTO_TEST_SUITE(simd_kernel)

BOOST_AUTO_TEST_CASE(every_usual_number_is_converted_as_strtod_does) {
    dice random(3);
    for (int round = 0; round < 150; ++round) {
        std::string text;
        while (text.size() < 2100) text += random_number(random) + " ";
        for (const auto kernel : kernels()) check_table(*tokenized(kernel, text), text, true);
    }
}

BOOST_AUTO_TEST_CASE(nothing_else_is_taken_for_a_number) {
    dice random(4);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        const std::size_t size = random.below(simd::token_table::most_bytes + 1);
        while (text.size() < size) text += random.below(3) == 0 ? random_number(random) : random_junk(random);
        text.resize(size);
        for (const auto kernel : kernels()) check_table(*tokenized(kernel, text), text, false);
    }
}

BOOST_AUTO_TEST_CASE(the_densest_text_fits_the_table) {
    for (const std::string_view unit : {"(", "1/", "123456789/"}) {
        const std::string text = repeated(unit, simd::token_table::most_bytes).substr(0, simd::token_table::most_bytes);
        for (const auto kernel : kernels()) check_table(*tokenized(kernel, text), text, true);
    }
}

BOOST_AUTO_TEST_CASE(a_token_that_may_go_on_is_left_out) {
    for (const auto kernel : kernels()) {
        BOOST_TEST(tokenized(kernel, "12 34", false)->count == 1U);
        BOOST_TEST(tokenized(kernel, "12 34 ", false)->count == 2U);
    }
}

BOOST_AUTO_TEST_CASE(a_number_of_two_words_is_exact_or_passed_over) {
    dice random(5);
    for (int round = 0; round < 100; ++round) {
        const bool is_sound = round % 2 == 0;
        std::string text;
        while (text.size() < 2000) {
            std::string number = random.one_in(8) ? std::string(16, '9') : random.digits(8 + random.below(10));
            if (random.one_in(2)) number[0] = '-';
            number[1 + random.below(7)] = '.';
            if (!is_sound) number[random.below(number.size())] = random.pick(std::string_view(".-e:0\xB1"));
            text += number + (random.one_in(3) ? " 7 " : " ");
        }
        for (const auto kernel : kernels()) check_table(*tokenized(kernel, text), text, is_sound);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
