#include <string>

#include <quern/cyphesis/check.hpp>

#include "atlas/codec.hpp"

namespace {

using namespace quern;

using namespace support;

std::string value(const std::string& spelling) {
    const auto got = parsed<cyphesis::single_event>("esay(" + spelling + ")");
    return got ? json_of((*got)[0]) : messages(got);
}

std::string warnings(const std::string& event) {
    return messages(cyphesis::check(parse<cyphesis::single_event>(event)));
}

BOOST_AUTO_TEST_SUITE(specs_cyphesis)

BOOST_AUTO_TEST_CASE(values_are_read_as_python_reads_them) {
    BOOST_TEST(value("[(1), (1,), (), ((2, 3,)), [], [4,],]") ==
               R"([1,{"tuple":[1]},{"tuple":[]},{"tuple":[2,3]},[],[4]])");
    BOOST_TEST(value("[-1, +2, 1., .5, 1e3]") == "[-1,2,1.0,0.5,1000.0]");
    BOOST_TEST(value(R"('\'"\\\n\x41\101\7\xe9\u20ac\U0001F600\d')") == R"("'\"\\\nAA\u0007é€😀\\d")");
    BOOST_TEST(value("\"a\r\nb\\\nc#\"") == R"("abc#")");
    BOOST_TEST(value("'a\\\r\nb\\\rc'") == R"("abc")");
    BOOST_TEST(value("ething('a' , # remark\n x = 1,)") == R"({"call":"ething","args":["a"],"kw":{"x":1}})");
}

BOOST_AUTO_TEST_CASE(nothing_else_is) {
    BOOST_TEST(value("__import__('os')") == "1:6: expected value in call, found '__import__'");
    BOOST_TEST(value("'a', 'b'").starts_with("1:11: expected keyword or ')'"));
    BOOST_TEST(value("007").starts_with("1:6: expected number"));
    BOOST_TEST(value("9223372036854775808").starts_with("1:6: this integer is not between"));
    BOOST_TEST(value("'\\x4'") == "1:7: this escape lacks hexadecimal digits");
    BOOST_TEST(value("'\\N{DASH}'") == "1:7: an escape by a character's name is not read");
    BOOST_TEST(value(repeated("(", 100'000)).ends_with("nesting is deeper than the limit of 1024"));
}

BOOST_AUTO_TEST_CASE(a_transcript_is_messages_and_has_typed_views) {
    const std::string text = sample("mill.log");
    const auto session = parsed<cyphesis::transcript>(text);
    BOOST_TEST_REQUIRE((session->size() == 3U && messages(cyphesis::check(session)).empty()));
    BOOST_TEST(((*session)[0].dir == ">>" && (*session)[1].dir == "<"));
    const auto event_in = [&](std::size_t index) {
        return cyphesis::event::of((*session)[index].events[0]).value_or(cyphesis::event{});
    };
    const auto miller = cyphesis::ething::of(event_in(0).what()).value_or(cyphesis::ething{});
    BOOST_TEST((miller.id() == "Miller" && miller.xyz() == cyphesis::point{4, 0, 1.5}));
    BOOST_TEST((event_in(1).source() == "_Miller" && event_in(1).time().value_or(cyphesis::moment{})[4] == 30));
    const auto move = cyphesis::event::of(event_in(1).what()).value_or(cyphesis::event{});
    BOOST_TEST((move.command() == "move" && move.loc_point() == cyphesis::point{1, -2.5, 3} && !move.loc_id()));
    BOOST_TEST((cyphesis::esay::of(event_in(2).what()).value_or(cyphesis::esay{}).subject() == "mill" &&
                !cyphesis::event::of(event_in(2).what())));
    for (std::size_t head = 0; head <= text.size(); ++head)
        BOOST_TEST(
            harness::compare_chunked<cyphesis::transcript>(text, head, head == 0 ? 1 : text.size(), std::identity{})
                .value_or("") == "");
}

BOOST_AUTO_TEST_CASE(reading_goes_on_at_the_next_message) {
    const auto session = parsed<cyphesis::transcript>("> [event('a',)]\n< [event(]\nnoise\n< []");
    BOOST_TEST((session.error_count() == 1U && session->size() == 2U));
}

BOOST_AUTO_TEST_CASE(unknown_commands_and_wrong_types_are_warnings) {
    BOOST_TEST(warnings("\"event('fire', what='_fire', loc='_house2', amount=[1], mine=1)\"") == "");
    BOOST_TEST(warnings("event('sight', what=event('mvoe'))") ==
               "1:28: there is no command 'mvoe'; did you mean 'move'?");
    BOOST_TEST(warnings("event('move', what='axe', loc=(1, 2))") ==
               "1:15: what should be an id, which starts with '_'\n1:27: loc should be an id, which starts with '_', "
               "or three numbers in a tuple");
    BOOST_TEST(warnings("event(1, time=(1, 2, 3))") ==
               "1:1: the first argument should be a string\n1:10: time should be nine numbers in a tuple");
    BOOST_TEST(warnings("ething('a', type='b', type='c')") == "1:23: 'type' is given again, which Python refuses");
}

BOOST_AUTO_TEST_CASE(the_writer_gives_python) {
    using tree::node;
    const node event =
        node::call("event", {"say"}, {{"what", node::list({"it's\n", node::tuple({1}), node::tuple({1, 2.0})})}});
    BOOST_TEST(*write<cyphesis::single_event>(event.flatten()) == "event('say', what=['it\\'s\\n', (1,), (1, 2.0)])\n");
    BOOST_TEST(!write<cyphesis::single_event>(node::call("exec", {"x"}).flatten()));
    check_properties<cyphesis::transcript>(48);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
