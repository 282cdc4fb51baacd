#include "../../examples/calculator/calculator.hpp"
#include "../../examples/keyvalues/keyvalues.hpp"
#include "../../examples/pak/pak.hpp"
#include "support/parsing.hpp"
#include "support/properties.hpp"

namespace {

using namespace support;

BOOST_AUTO_TEST_SUITE(examples_specs)

BOOST_AUTO_TEST_CASE(each_keeps_every_property) {
    check_properties<calculator::script>(24);
    check_properties<keyvalues::file>(24);
    check_properties<pak::file>(16);
}

BOOST_AUTO_TEST_CASE(a_directive_of_keyvalues_is_a_whole_word_in_any_case) {
    const auto got = parsed<keyvalues::file>("#BASE a\n#base-x y");
    BOOST_TEST_REQUIRE((got->bases.size() == 1 && got->entries.size() == 1));
    BOOST_TEST(got->entries[0].key == "#base-x");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
