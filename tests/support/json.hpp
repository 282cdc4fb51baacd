#pragma once

#include <string>
#include <utility>

#include <quern/derive/json_writer.hpp>
#include <quern/tree/dump.hpp>

namespace support {

// Of a tree, or of a document that has a `dump` of its own.
std::string json_of(const auto& value) {
    quern::text_buffer text;
    quern::json_writer out(text);
    dump(out, value);
    return std::move(text).take();
}

}  // namespace support
