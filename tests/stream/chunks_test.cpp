#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/grammar.hpp>
#include <quern/harness/chunks.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

struct setting {
    std::string_view key;
    list<double> numbers;
    escaped_text remark;
};

// Counts the numbers that are looked at, which is the work that a stream must not repeat.
struct tally {
    using value_type = double;
    static constexpr std::string_view name = "number";
    static constexpr byte_set first = detail::real_scanner<double, number_syntax{}>::first;
    static constexpr number_syntax syntax{};
    static inline std::size_t scans = 0;

    static const char* scan(const char* at, scan_context context, double& value) {
        ++scans;
        return detail::real_scanner<double, number_syntax{}>::scan(at, context, value);
    }
};

constexpr auto setting_rule = rule<"setting", setting>(
    field<&setting::key>[run_of<ascii::letter, "key">] > (":="_t | quirk<"colon", "use :=">[":"_t]) >
    field<&setting::numbers>[*terminal<tally>{}] > field<&setting::remark>[-quoted<>] > ";"_t);

struct settings {
    static constexpr auto grammar = rule<"settings", list<setting>>(
        skip(one_of<ascii::space> | block_comment<"/*", "*/">)[-"%v1"_t >> *recover(";"_t)[setting_rule]]);
};

struct listener {
    std::vector<std::string> keys;
    stream<settings> in{[this](const setting& one) { keys.emplace_back(one.key); }};

    void feed_bytes(std::string_view text) {
        for (const char& byte : text) in.feed({&byte, 1});
    }
};

BOOST_AUTO_TEST_SUITE(stream_chunks)

BOOST_AUTO_TEST_CASE(every_split_reads_as_the_whole_does) {
    for (const std::string text : {"\xEF\xBB\xBF%v1 a := 1e+5 -2.5;\r\n/* * */ bb: \"x\\\"\"; c:=;\nd : 3;",
                                   "a := 1; b := x; c := 2;", "a := \"open", ""}) {
        for (std::size_t head = 0; head <= text.size(); ++head) {
            for (const std::size_t step : {1U, 3U, 99U})
                BOOST_TEST(harness::compare_chunked<settings>(text, head, step, std::identity{}).value_or("") == "");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_record_comes_with_its_last_byte_however_long_it_is) {
    listener got;
    for (const std::string& middle : {std::string("1"), repeated("1 ", 20'000), '"' + repeated("\\\"", 20'000) + '"',
                                      "/*" + repeated("* ", 20'000) + "*/", repeated(" ", 40'000),
                                      repeated("/**/", 10'000), "0." + repeated("1", 40'000)}) {
        const std::size_t before = got.keys.size();
        got.feed_bytes("key:=" + middle);
        BOOST_TEST(got.keys.size() == before);
        got.in.feed(";");
        BOOST_TEST(got.keys.size() == before + 1);
    }
    BOOST_TEST(messages(got.in.finish()) == "");
}

BOOST_AUTO_TEST_CASE(work_is_linear_byte_by_byte) {
    listener got;
    tally::scans = 0;
    got.feed_bytes("a:=" + repeated("12 ", 10'000) + '"' + repeated("x", 10'000) + "\";");
    BOOST_TEST((got.keys.size() == 1U && tally::scans <= 40'000U), tally::scans);
}

BOOST_AUTO_TEST_CASE(memory_follows_a_record_and_places_the_whole_stream) {
    listener got;
    std::size_t most_held = 0;
    for (int line = 0; line < 5000; ++line) {
        got.in.feed("abc := 1 2 3;\n");
        most_held = std::max(most_held, got.in.held().size());
    }
    got.feed_bytes("x := 1; y : 2; z := ?; end := 3;");
    BOOST_TEST((most_held < 50U && got.keys.size() == 5003U));
    BOOST_TEST(messages(got.in.finish()) ==
               "5001:11: use :=\n5001:21: expected number, string or ';' in setting, found '?'");
    BOOST_TEST(got.in.problems().diagnostics()[0].offset == 5000U * 14 + 10);
}

BOOST_AUTO_TEST_CASE(an_error_or_too_large_a_record_ends_the_stream) {
    listener got;
    BOOST_TEST(!got.in.feed("a := 1; ? b := 2;"));
    BOOST_TEST((got.keys.size() == 1U && got.in.problems().error_count() == 1U));

    stream<settings> small([](const setting& /*one*/) {}, {.document_bytes = 100});
    BOOST_TEST(small.feed(repeated("a := 1;", 1000)));
    BOOST_TEST(!small.feed("b := " + repeated("1 ", 100)));
    BOOST_TEST(messages(small.finish()) == "0:0: a record is larger than the limit of 100 bytes");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
