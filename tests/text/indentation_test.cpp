#include <algorithm>
#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/text/internal/indentation.hpp>

#include "support/fenced_text.hpp"
#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

std::string random_lines(dice& random) {
    constexpr std::string_view breaks[] = {"\n", "\r\n", "\n\n", " \n", "\r"};
    constexpr std::string_view steps[] = {" ", "    ", "\t", "\t  "};
    const std::string_view line_break = random.pick(breaks);
    const std::string_view step = random.pick(steps);
    std::string text;
    for (std::size_t depth = 0; text.size() < 600;) {
        depth = random.one_in(8) ? random.below(12) : std::max<std::size_t>(depth + random.below(3), 1) - 1;
        text += random.one_in(8) ? random.pick(breaks) : line_break;
        text += repeated(step, depth);
        text += std::string(random.below(4), 'x');
    }
    return text;
}

BOOST_AUTO_TEST_SUITE(text_indentation)

BOOST_AUTO_TEST_CASE(what_came_before_never_changes_where_blanks_end) {
    dice random(1);
    for (int round = 0; round < 300; ++round) {
        const fenced_text fenced(random_lines(random));
        const std::string_view text = fenced.view();
        detail::indentation gaps;
        for (std::size_t at = 0, stop = 0; at < text.size(); at = text.find_first_not_of('x', stop)) {
            stop = std::min(text.find('x', at), text.size());
            if (stop - at < 2) continue;
            for (std::size_t tries = 1 + random.below(2); tries > 0; --tries) {
                const char* const found = gaps.pass(text.data() + at, text.data() + text.size());
                BOOST_REQUIRE_EQUAL(static_cast<std::size_t>(found - text.data()), stop);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
