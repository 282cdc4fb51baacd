#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/result.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/harness/operation.hpp>

namespace quern {
struct term;
}  // namespace quern

namespace quern::tool {

// What the program can do with one format. Each is defined in a file of its own, to keep translation units small.
struct format {
    std::string_view name;
    // In lower case, with the dot.
    std::span<const std::string_view> endings;
    report (*check)(std::string_view text);
    // Writes nothing if there is an error.
    report (*dump)(std::string_view text, text_buffer& out);
    // The problems of reading the text, or else the result of writing its document.
    result<std::string> (*rewrite)(std::string_view text);
    const term& (*model)();
    result<std::string> (*generate)(std::uint64_t seed, std::size_t size);
    result<std::vector<harness::operation>> (*operations_on)(std::string_view text);
};

extern const format quake_map_format;
extern const format json_format;

}  // namespace quern::tool
