#pragma once

#include <span>
#include <string_view>

#include <quern/core/report.hpp>
#include <quern/derive/text_buffer.hpp>

namespace quern::tool {

// What the program can do with one format. Each is defined in a file of its own, to keep translation units small.
struct format {
    std::string_view name;
    // In lower case, with the dot.
    std::span<const std::string_view> endings;
    report (*check)(std::string_view text);
    // Writes nothing if there is an error.
    report (*dump)(std::string_view text, text_buffer& out);
};

extern const format quake_map_format;
extern const format json_format;

}  // namespace quern::tool
