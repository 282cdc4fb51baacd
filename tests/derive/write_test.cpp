#include <array>
#include <bit>
#include <chrono>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/derive/write.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

template <const auto& Grammar>
std::string written(const document_of<spec_of<Grammar>>& document) {
    const auto text = write<spec_of<Grammar>>(document);
    return text ? *text : "refused: " + text.diagnostics().front().message;
}

constexpr auto spaced = skip(one_of<ascii::space> | line_comment<"#">);

struct job {
    std::string name;
    std::chrono::seconds timeout{};
    std::optional<int> retries;
    std::variant<bool, std::uint8_t, std::string_view> mode;
    std::array<float, 2> weights{};
    std::vector<std::string_view> tags;
};

std::chrono::seconds from_minutes(int minutes) {
    return std::chrono::minutes(minutes);
}
int to_minutes(std::chrono::seconds time) {
    return static_cast<int>(time.count() / 60);
}

constexpr auto bare = run_of<~(ascii::space | byte_set("\"[],")), "name">;
constexpr auto name = field<&job::name>[rule<"name", std::string>(quern::quoted<>)];
constexpr auto timeout =
    field<&job::timeout>[lexeme[transform<std::chrono::seconds, from_minutes, to_minutes>[integer<int>] > "min"_t]];
constexpr auto retries = -("retry"_kw > field<&job::retries>[integer<int>]);
constexpr auto on_or_off = ("on"_kw >> constant<true>) | ("off"_kw >> constant<false>);
constexpr auto mode = field<&job::mode>[on_or_off | lexeme["0x"_t > hex_integer<std::uint8_t>] | bare];
constexpr auto weights = field<&job::weights>[real<float> > real<float>];
constexpr auto tags = "["_t > indented[-field<&job::tags>[new_line[bare] % attached[","_t]]] > "]"_t;
constexpr auto job_rule =
    rule<"job", job>(new_line[name] > omit[one_of<byte_set("=:")>] > timeout > retries > mode > weights > tags);
constexpr auto jobs = rule<"jobs", std::vector<job>>(spaced[*job_rule]);

constexpr auto doubles = rule<"doubles", std::vector<double>>(spaced[*real<double>]);
constexpr auto plain_doubles =
    rule<"doubles", std::vector<double>>(spaced[*real<double, number_syntax{.writes_exponent = false}>]);
constexpr auto csv =
    rule<"table", std::vector<std::vector<int>>>(*rule<"row", std::vector<int>>((integer<int> % ","_t) > eol));
constexpr auto glued = rule<"digits", std::vector<int>>(*integer<int>);

constexpr auto stock = rule<"stock", char>(x3::char_);
constexpr auto one_way =
    rule<"one way", std::chrono::seconds>(transform<std::chrono::seconds, from_minutes>[integer<int>]);
static_assert(writable<spec_of<jobs>> && !writable<spec_of<stock>> && !writable<spec_of<one_way>>);

job plain_job() {
    return {.name = "a", .timeout = {}, .retries = {}, .mode = false, .weights = {}, .tags = {}};
}

BOOST_AUTO_TEST_SUITE(derive_write)

BOOST_AUTO_TEST_CASE(a_document_from_nothing_is_laid_out_by_the_hints) {
    const job full = {"say \"hi\"\n", std::chrono::minutes(5), 3, std::uint8_t{255}, {0.1F, -2}, {"x", "y"}};
    BOOST_TEST(written<jobs>({full, plain_job()}) ==
               "\"say \\\"hi\\\"\\n\" : 5min retry 3 0xff 0.1 -2 [\n  x,\n  y\n]\n\"a\" : 0min off 0 0 []\n");
    BOOST_TEST(written<jobs>({}) == "");
    BOOST_TEST(written<csv>({{1, 2}, {3}}) == "1,2\n3\n");
}

BOOST_AUTO_TEST_CASE(text_that_the_format_cannot_hold_is_refused) {
    for (const std::string_view tag : {"two words", "x]", "#comment"}) {
        job one = plain_job();
        one.tags = {tag};
        BOOST_TEST(written<jobs>({one}) ==
                   "refused: tags: this format has no way to write '" + std::string(tag) + "' in job");
    }
    BOOST_TEST(written<csv>({{}}) == "refused: this format has no way to write the values in row");
    BOOST_TEST(written<doubles>({std::numeric_limits<double>::infinity()}) ==
               "refused: this format has no way to write 'inf' in doubles");
}

BOOST_AUTO_TEST_CASE(what_would_read_back_as_something_else_is_refused) {
    const std::string refused = "refused: the text would read back as another document";
    job one = plain_job();
    one.mode = std::string_view("on");
    BOOST_TEST(written<jobs>({one}) == "refused: mode: this format has no way to write 'on' in job");
    one = plain_job();
    one.timeout = std::chrono::seconds(90);
    BOOST_TEST(written<jobs>({one}) == refused);
    BOOST_TEST(written<glued>({1, 2}) == refused);
    BOOST_TEST(written<glued>({1, -2}) == "1-2");
}

BOOST_AUTO_TEST_CASE(small_whole_numbers_have_no_point) {
    std::vector<double> values;
    std::string wanted;
    for (int whole = -10'001; whole <= 10'001; ++whole) {
        values.push_back(whole);
        wanted += std::to_string(whole) + (whole == 10'001 ? "\n" : " ");
    }
    BOOST_TEST((written<plain_doubles>(values) == wanted));
    BOOST_TEST(written<doubles>({-0.0, 9999.5, 1e-7}) == "-0 9999.5 1e-07\n");
}

BOOST_AUTO_TEST_CASE(doubles_survive_bit_for_bit) {
    dice random(8);
    std::vector<double> values = {-0.0, 5e-324, -std::numeric_limits<double>::max()};
    while (values.size() < 2000) {
        if (const auto value = std::bit_cast<double>(random.bits()); std::isfinite(value)) values.push_back(value);
    }
    const std::string plain = written<plain_doubles>(values);
    BOOST_TEST(!plain.contains('e'));
    for (const std::string& text : {written<doubles>(values), plain}) {
        const auto again = parse<spec_of<doubles>>(text);
        BOOST_TEST_REQUIRE(again->size() == values.size());
        BOOST_TEST(std::ranges::equal(*again, values, {}, std::bit_cast<std::uint64_t, double>,
                                      std::bit_cast<std::uint64_t, double>));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
