#pragma once

#include <string>
#include <string_view>

#include <quern/harness/chunks.hpp>
#include <quern/tree/compare.hpp>
#include <quern/tree/node.hpp>

#include "support/json.hpp"
#include "support/parsing.hpp"
#include "support/properties.hpp"

namespace support {

// The messages, and the dump unless there is an error. The text is also read as a stream, split at every byte.
template <quern::spec Codec>
std::string read(std::string_view text) {
    const auto items = [](quern::tree::value all) { return all.items(); };
    for (std::size_t head = 0; head <= text.size(); ++head) {
        if (const auto finding = quern::harness::compare_chunked<Codec>(text, head, head == 0 ? 1 : text.size(), items))
            BOOST_ERROR(*finding << " for: " << text);
    }
    const auto got = parsed<Codec>(text);
    return messages(got) + (got ? (got.diagnostics().empty() ? "" : " ") + json_of(*got) : "");
}

template <quern::spec Codec>
void check_codec(const std::string& start, std::string_view opening) {
    using quern::tree::node;
    std::string all_bytes;
    for (int byte = 0; byte < 256; ++byte) all_bytes += static_cast<char>(byte);
    const node awkward = node::list({node::map({{all_bytes, all_bytes},
                                                {"", ""},
                                                {"]]>", node::list({1, 1.0, -0.0, 1e300, INT64_MIN, "1"})},
                                                {"twice", node::map()},
                                                {"twice", node::list()}})});
    const auto text = quern::write<Codec>(awkward.flatten());
    BOOST_TEST_REQUIRE(messages(text) == "");
    BOOST_TEST((*parsed<Codec>(*text) == awkward.flatten().root()));
    BOOST_TEST(!quern::write<Codec>(node::list({node::map({{"a", UINT64_MAX}})}).flatten()));

    const auto deep = quern::validate<Codec>(start + repeated(opening, 100'000));
    BOOST_TEST(messages(deep).ends_with("nesting is deeper than the limit of 1024"));
    check_properties<Codec>(48);
}

}  // namespace support
