#include <pthread.h>

#include <string>

#include <quern/json/text.hpp>

#include "support/json.hpp"
#include "support/parsing.hpp"

namespace {

using namespace quern;
using namespace support;

std::string dumped(std::string_view text) {
    const auto value = parsed<json::text>(text);
    return value ? json_of(*value) : messages(value);
}

void run_on_a_stack_of(std::size_t bytes, void* (*work)(void*), void* argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, bytes);
    pthread_t thread{};
    BOOST_REQUIRE(pthread_create(&thread, &attributes, work, argument) == 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

BOOST_AUTO_TEST_SUITE(specs_json)

BOOST_AUTO_TEST_CASE(every_kind_of_value_is_read) {
    BOOST_TEST(dumped(" {\"a\" : [1, -0, -0.0, 2.50, 1E3, 1e22, true, false, null],\r\n\t\"a\":{}, \"\":[[]]} ") ==
               R"({"a":[1,0,-0.0,2.5,1000.0,1e+22,true,false,null],"a":{},"":[[]]})");
    BOOST_TEST(dumped(R"("\u00e9\/\b\n")") == "\"\xC3\xA9/\\u0008\\n\"");
    BOOST_TEST(dumped("[-9223372036854775808,18446744073709551615]") == "[-9223372036854775808,18446744073709551615]");
}

BOOST_AUTO_TEST_CASE(mistakes_are_named) {
    BOOST_TEST(dumped("[1 2]") == "1:4: expected ',' or ']' in list, found '2'");
    BOOST_TEST(dumped("[1,]") == "1:4: expected value in list, found ']'");
    BOOST_TEST(dumped("{a:1}") == "1:2: expected string or '}' in object, found 'a'");
    BOOST_TEST(dumped("{\"a\"\n") == "1:5: expected ':' in object, found end of input");
    BOOST_TEST(dumped("1 2") == "1:3: expected end of input in JSON text, found '2'");
    BOOST_TEST(dumped("") == "1:1: expected value in JSON text, found end of input");
    for (const char* text :
         {"01", "+1", "1.", ".1", "1e999", "18446744073709551616", "tru", "True", "'a'", "[1]x", "\"\xFF\"", "\f1"}) {
        BOOST_TEST(!parsed<json::text>(text), text);
    }
}

BOOST_AUTO_TEST_CASE(every_cut_is_an_error) {
    const std::string whole = sample("mill.json");
    BOOST_TEST(static_cast<bool>(parsed<json::text>(whole)));
    for (std::size_t size = 0; size < whole.rfind('}'); ++size)
        BOOST_TEST(parsed<json::text>(whole.substr(0, size)).error_count() == 1U);
}

BOOST_AUTO_TEST_CASE(the_default_depth_is_safe_on_a_small_stack) {
    const auto work = [](void* outcome) -> void* {
        const std::string deepest = repeated("[0,{\"a\":0,\"b\":", 512) + "1" + repeated("}]", 512);
        const std::string too_deep = repeated("[", 100'000);
        *static_cast<std::string*>(outcome) =
            messages(parse<json::text>(deepest)) + messages(parse<json::text>(too_deep));
        return nullptr;
    };
    std::string outcome;
#ifdef __OPTIMIZE__
    run_on_a_stack_of(1 << 20, work, &outcome);
#else
    run_on_a_stack_of(8 << 20, work, &outcome);
#endif
    BOOST_TEST(outcome == "1:1025: nesting is deeper than the limit of 1024");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
