#pragma once

#include <string>

#include <boost/test/unit_test.hpp>

#include <quern/derive/generate.hpp>
#include <quern/harness/examine.hpp>
#include <quern/harness/mutator.hpp>

#include "fenced_text.hpp"

namespace support {

inline void check_near(std::size_t size, std::size_t wanted) {
    BOOST_TEST(size > wanted * 3 / 4);
    BOOST_TEST(size < wanted * 5 / 4);
}

// What must hold for every spec, on generated input and on what the mutator makes of it.
template <quern::spec Spec>
void check_properties(unsigned count) {
    quern::generator maker(quern::model_of<Spec>(), 1);
    const quern::harness::mutator changer(quern::model_of<Spec>());
    const auto is_valid = [](std::string_view text) { return static_cast<bool>(quern::validate<Spec>(text)); };
    unsigned changed_and_valid = 0;
    for (unsigned round = 0; round < count; ++round) {
        const std::size_t size = std::size_t{25} << (round % 8);
        const std::string text = maker.document(size, is_valid).value_or("");
        BOOST_TEST_REQUIRE(static_cast<bool>(quern::parse<Spec>(text)));
        if (size > 1000) check_near(text.size(), size);
        const std::string changed = changer.mutate(text, round);
        changed_and_valid += changed != text && is_valid(changed) ? 1U : 0U;
        for (const std::string& input : {text, changed}) {
            if (const auto finding = quern::harness::examine<Spec>(input))
                BOOST_ERROR(*finding << " for:\n" << quern::printable(input));
        }
    }
    BOOST_TEST(maker.branches_not_reached() == 0U);
    BOOST_TEST(changed_and_valid > count / 4);
}

// The same for a layout, on generated input, on each part that it can be cut to, and with a byte changed.
template <quern::layout_spec Spec>
void check_properties(unsigned count) {
    const auto examine = [](std::string_view bytes) {
        if (const auto finding = quern::harness::examine<Spec>(fenced_text(bytes).view()))
            BOOST_ERROR(*finding << " for:\n" << quern::printable(bytes));
    };
    for (unsigned seed = 0; seed < count; ++seed) {
        const std::size_t size = std::size_t{25} << (seed % 8);
        const auto made = quern::generate<Spec>(seed, size);
        BOOST_TEST_REQUIRE(static_cast<bool>(made));
        std::string bytes = *made;
        if (size > 1000) check_near(bytes.size(), size);
        examine(bytes);
        for (std::size_t length = 0; length < bytes.size() && size == 100; ++length) examine(bytes.substr(0, length));
        quern::dice random(seed);
        for (int change = 0; change < 4 && !bytes.empty(); ++change) {
            bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
            examine(bytes);
        }
    }
}

}  // namespace support
