#include <array>
#include <string>
#include <variant>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/derive/write.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

// The first branch that can hold a value is not always the right one.

template <const auto& Grammar>
void check_kept(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        const auto document = parse<spec_of<Grammar>>(text);
        BOOST_TEST_REQUIRE(messages(document) == "");
        const auto written = write<spec_of<Grammar>>(*document);
        BOOST_TEST(messages(written) + *written == text);
    }
}

constexpr auto n = integer<int>;
constexpr auto bare = run_of<ascii::word>;
constexpr auto scalar = ("true"_kw >> constant<true>) | n | bare | quern::quoted<>;
constexpr auto in_variant = rule<"scalar", std::variant<bool, int, std::string>>(scalar);
constexpr auto in_tree = rule<"scalar", tree::value>(scalar);
constexpr auto in_string = rule<"text", std::string>(bare | quern::quoted<>);
constexpr auto in_pieces =
    rule<"text", std::string>("'"_t > *(run_of<~byte_set("'")> | ("''"_t >> constant<'\''>)) > "'"_t);

struct move {
    int x = 0;
    int y = 0;
    std::string_view name;
};
constexpr auto x = field<&move::x>[n];
constexpr auto y = field<&move::y>[n];
constexpr auto name = field<&move::name>[bare - "end"_kw] | ("'"_t > field<&move::name>[bare] > "'"_t);
constexpr auto move_rule = rule<"move", move>((("x"_t > x) | ("y"_t > y) | ("b"_t > x > ","_t > y)) > " "_t > name);

constexpr auto one_or_list = rule<"list", std::vector<int>>(n | ("["_t > -(n % ","_t) > "]"_t));
constexpr auto last_apart = rule<"list", std::vector<int>>(*(n >> ","_t) >> n);
constexpr auto flattened =
    rule<"list", std::vector<int>>(*rule<"pair", std::array<int, 2>>("("_t > n > ","_t > n > ")"_t));

BOOST_AUTO_TEST_SUITE(derive_write_choices)

BOOST_AUTO_TEST_CASE(a_string_is_quoted_if_an_earlier_branch_would_take_it) {
    check_kept<in_variant>({"true", "12", "word", R"("true")", R"("12")", R"("1st")", R"("99999999999")", R"("")"});
    check_kept<in_tree>({"12", "word", R"("true")", R"("12")", R"("a b")"});
}

BOOST_AUTO_TEST_CASE(a_string_may_be_empty_or_come_in_pieces) {
    check_kept<in_string>({"word", R"("")", R"("a b")"});
    check_kept<in_pieces>({"''", "'it''s'", "''''"});
}

BOOST_AUTO_TEST_CASE(the_branch_that_holds_the_most_is_taken) {
    check_kept<move_rule>({"x1 a", "y2 a", "b1,2 a", "x0 'end'"});
    check_kept<one_or_list>({"1", "[]", "[1,2]"});
}

BOOST_AUTO_TEST_CASE(a_list_is_shared_out) {
    check_kept<last_apart>({"1", "1,2,3"});
    check_kept<flattened>({"", "(1,2)(3,4)"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
