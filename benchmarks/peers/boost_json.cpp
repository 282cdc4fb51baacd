#include <array>

#include <boost/json/src.hpp>

#include "peers.hpp"

namespace peers::boost_json {
namespace {

namespace json = boost::json;

bool with_document(std::string_view text, const auto& use) {
    std::array<unsigned char, 4096> first_block;
    json::monotonic_resource memory(first_block.data(), first_block.size());
    json::parse_options options;
    options.max_depth = 1024;
    boost::system::error_code error;
    const json::value document = json::parse(text, error, &memory, options);
    return !error && use(document);
}

}  // namespace

bool read(std::string_view text) {
    return with_document(text, [](const json::value& /*document*/) { return true; });
}

bool dump(std::string_view text) {
    return with_document(text, [](const json::value& document) { return !json::serialize(document).empty(); });
}

}  // namespace peers::boost_json
