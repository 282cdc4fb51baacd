#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include <quern/derive/edit.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

constexpr std::string_view source = "one  two\r\nthree // 3.00";

BOOST_AUTO_TEST_SUITE(derive_edit)

BOOST_AUTO_TEST_CASE(all_else_stays_to_the_byte) {
    edits changes(source);
    BOOST_TEST(*changes.apply() == source);
    changes.remove(place{10, 6});
    changes.replace(source.substr(5, 3), "2");
    changes.insert_after(source.substr(5, 3), ")");
    changes.insert_before(source.substr(5, 3), "(");
    changes.insert_before(source.substr(5, 3), "[");
    changes.insert_after(source, "\n");
    BOOST_TEST(*changes.apply() == "one  ([2)\r\n// 3.00\n");
}

BOOST_AUTO_TEST_CASE(overlapping_edits_are_refused) {
    edits changes(source);
    changes.replace(place{0, 8}, "x");
    changes.insert_before(place{5, 3}, "y");
    BOOST_TEST(messages(changes.apply()) == "1:6: two edits overlap here");
}

BOOST_AUTO_TEST_CASE(a_part_of_another_text_is_refused) {
    const std::string copy(source);
    for (const edits::part part : {edits::part(std::string_view(copy).substr(0, 3)), edits::part(place{20, 4})}) {
        edits changes(source);
        changes.remove(part);
        BOOST_TEST(messages(changes.apply()) == "0:0: an edit is not inside its source");
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
