#include <array>
#include <string>
#include <vector>

#include "support/kernels.hpp"
#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

struct reading {
    int sensor = 0;
    std::array<float, 2> range{};
    list<double> values;
    quern::place place;
};

constexpr auto sensor = lexeme["@"_t > field<&reading::sensor>[integer<int>] > ":"_t];
constexpr auto range = field<&reading::range>["["_t > real<float> > ","_t > real<float> > "]"_t];
constexpr auto reading_rule =
    rule<"reading", reading>(locate<&reading::place>[sensor > range] > field<&reading::values>[*real<double>]);
constexpr auto readings =
    rule<"log", list<reading>>(skip(one_of<ascii::space> | line_comment<"#">)[*recover(&"@"_t)[reading_rule]]);

constexpr auto csv = rule<"table", list<list<double>>>(rule<"row", list<double>>(real<double> % ","_t) % eol);
constexpr auto wide = rule<"wide", std::vector<int>>(spaced[times<16>[times<5>[integer<int>]]]);

// A minus may start a comment here, and the kernel does not know the strict forms.
constexpr auto dashed = rule<"dashed", list<double>>(skip(one_of<ascii::space> | line_comment<"-1">)[*real<double>]);
constexpr auto strict = rule<"strict", list<double>>(spaced[*real<double, number_syntax{.leading_zeros = false}>]);
constexpr auto wordy = rule<"wordy", std::string_view>(run_of<ascii::letter>);

static_assert(fused<readings> && fused<reading_rule, readings> && fused<csv> && fused<wide>);
static_assert(!fused<dashed> && !fused<strict> && !fused<wordy>);

// How many tokens came from the kernel rather than from the terminals.
template <const auto& Grammar>
std::size_t tokens_from_kernel(std::string_view text) {
    using spec = spec_of<Grammar>;
    using session = detail::session<detail::root_of<spec>, detail::no_state>;
    report problems;
    arena memory;
    detail::no_state state;
    detail::discard_sink nowhere;
    session running(text, {}, problems, memory, state, emulated_avx512());
    BOOST_TEST((detail::run<detail::whole_input<spec>>(detail::fast_engine<session>{{running}}, text.data(), nowhere) !=
                nullptr));
    return running.window.consumed();
}

BOOST_AUTO_TEST_SUITE(compile_fusion)

BOOST_AUTO_TEST_CASE(the_kernel_reads_runs_of_any_length_and_spacing) {
    const std::string line = "@7: [-1.5,\r\n\t2 ]" + repeated(" -0.12345678901234567", 10) + " # note\n";
    BOOST_TEST(tokens_from_kernel<readings>(repeated(line, 100)) == 100U * 18);
    BOOST_TEST(tokens_from_kernel<csv>(repeated("1,2.5,3\r\n", 1000) + "4") == 5001U);
    BOOST_TEST(tokens_from_kernel<wide>(repeated("1 ", 80)) == 80U);
    const auto log = parsed<readings>(repeated(line, 100));
    BOOST_TEST(log->back().place.in(log.source()) == "@7: [-1.5,\r\n\t2 ]");
    BOOST_TEST((log->back().range == std::array{-1.5F, 2.0F}));
    BOOST_TEST(log->back().values.back() == -0.12345678901234567);
}

BOOST_AUTO_TEST_CASE(a_run_is_no_more_lenient_than_its_terminals) {
    BOOST_TEST(errors_of<readings>("@ 7: [1,2]") == "1:2: expected integer in reading, found ' '");
    BOOST_TEST(errors_of<readings>("@7.5: [1,2]") == "1:3: expected ':' in reading, found '.5'");
    BOOST_TEST(errors_of<csv>("1, 2") == "1:3: expected number in row, found ' '");
    const auto commented = parsed<dashed>("5 -15\n-25");
    BOOST_TEST(to_vector(*commented) == (std::vector<double>{5, -25}));
}

BOOST_AUTO_TEST_CASE(damaged_runs_read_the_same_on_every_path) {
    dice random(6);
    const std::vector<std::string> pieces = {"@", ":", "[", "]", ",", " ",          "\n",   "#",
                                             "-", ".", "e", "+", "1", "3000000000", "1e39", "\x80"};
    std::size_t errors = 0;
    for (int round = 0; round < 200; ++round) {
        std::string text = repeated("@12: [0.5, -16777217] 1 22.5 123456.789012\n", 1 + random.below(70));
        for (int edits = 0; edits < 6; ++edits)
            text.replace(random.below(text.size()), random.below(3), random.pick(pieces));
        errors += parsed<readings>(text).error_count();
    }
    BOOST_TEST(errors > 200U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
