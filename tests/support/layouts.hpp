#pragma once

#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include <quern/derive/write.hpp>
#include <quern/layout.hpp>

#include "parsing.hpp"

namespace support {

using namespace std::string_view_literals;

// The document of sound bytes, which the writer must give back as they are.
template <const auto& Layout>
auto round_tripped(std::string_view bytes) {
    auto result = parsed<Layout>(bytes);
    BOOST_TEST(messages(result) == "");
    const auto written = quern::write<quern::spec_of<Layout>>(*result);
    BOOST_TEST(messages(written) + quern::printable(*written) == quern::printable(bytes));
    return result;
}

// `code: message`, a line each.
inline std::string complaints(const quern::report& problems) {
    std::string all;
    for (const quern::diagnostic& problem : problems.diagnostics())
        all += (all.empty() ? "" : "\n") + problem.code + ": " + problem.message;
    return all;
}

template <const auto& Layout>
std::string complaints(std::string_view bytes, const quern::limits& bounds = {}) {
    return complaints(parsed<Layout>(bytes, bounds));
}

template <const auto& Layout>
std::string refusal_of(const quern::document_of<quern::spec_of<Layout>>& document) {
    return complaints(quern::write<quern::spec_of<Layout>>(document));
}

}  // namespace support
