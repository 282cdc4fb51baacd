#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include <quern/grammar.hpp>
#include <quern/harness/paths.hpp>

#include "fenced_text.hpp"
#include "text.hpp"

namespace support {

// Parses text that ends at a page boundary, having held every path to the reference on it.
template <quern::spec Spec>
quern::result<quern::document_of<Spec>> parsed(std::string_view text, const quern::limits& bounds = {}) {
    const auto fenced = std::make_shared<fenced_text>(text);
    if (const auto finding = quern::harness::compare_paths<Spec>(fenced->view(), bounds)) {
        BOOST_ERROR(*finding << " for: " << quern::printable(text.substr(0, 400)));
    }
    auto result = quern::parse<Spec>(fenced->view(), bounds);
    result.keep_alive(fenced);
    return result;
}

template <const auto& Grammar>
auto parsed(std::string_view text, const quern::limits& bounds = {}) {
    return parsed<quern::spec_of<Grammar>>(text, bounds);
}

// The document of text that must have no problem. Any views in it dangle.
template <const auto& Grammar>
auto value_of(std::string_view text) {
    auto result = parsed<Grammar>(text);
    BOOST_TEST(messages(result) == "");
    return std::move(*result);
}

template <const auto& Grammar>
std::string errors_of(std::string_view text) {
    return messages(parsed<Grammar>(text));
}

inline constexpr auto spaced = quern::skip(quern::one_of<quern::ascii::space>);

}  // namespace support
