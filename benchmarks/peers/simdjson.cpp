#include <memory>

#include <simdjson.h>

#include "peers.hpp"

namespace peers::simdjson {
namespace {

using ::simdjson::dom::parser;

auto parse(parser& reader, std::string_view text) {
    return reader.parse(text.data(), text.size(), false);
}

}  // namespace

bool read(std::string_view text) {
    parser reader;
    return parse(reader, text).error() == ::simdjson::SUCCESS;
}

std::function<bool()> warm_reader(std::string_view text) {
    return [text, reader = std::make_shared<parser>()] { return parse(*reader, text).error() == ::simdjson::SUCCESS; };
}

bool dump(std::string_view text) {
    parser reader;
    return !::simdjson::to_string(parse(reader, text)).empty();
}

}  // namespace peers::simdjson
