#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/result.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/harness/operation.hpp>
#include <quern/tree/value.hpp>

#include "options.hpp"

namespace quern::tool {

using checker = std::function<report(std::string_view text, const std::string& file)>;

// What the program can do with one format; null is what it cannot. Each is defined in a file of its own, to keep
// translation units small.
struct format {
    std::string_view name;
    // In lower case, with the dot.
    std::span<const std::string_view> endings;
    // Loads what all its files need, such as a table.
    checker (*checker_for)(const options& given);
    // Writes nothing if there is an error.
    report (*dump)(std::string_view text, text_buffer& out);
    // The problems of reading the text, or else the result of writing its document.
    result<std::string> (*rewrite)(std::string_view text);
    std::string (*describe)(const options& given);
    result<std::string> (*generate)(std::uint64_t seed, std::size_t size);
    result<std::vector<harness::operation>> (*operations_on)(std::string_view text, const options& given);
    // Of the formats that hold a plain tree, and so convert to each other.
    result<tree::value> (*read_tree)(std::string_view text, const limits& bounds) = nullptr;
    result<std::string> (*write_tree)(tree::value root) = nullptr;
};

// A text that was written keeps the warnings of what was read for it.
inline result<std::string> with_warnings(result<std::string> written, const report& read) {
    return written ? result<std::string>::of(std::move(*written), read) : std::move(written);
}

checker map_checker(const options& given);
checker atlas_checker(const format& usual, const options& given);
// The Atlas format that the greeting of `text` names, or else `usual`. Any other format is itself.
const format& by_greeting(const format& usual, std::string_view text);

extern const format quake_map_format;
extern const format wad_format;
extern const format caos_syntax_format;
extern const format caos_script_format;
extern const format bach_format;
extern const format packed_format;
extern const format atlas_xml_format;
extern const format cyphesis_format;
extern const format cyphesis_event_format;
extern const format xcs_format;
extern const format json_format;

}  // namespace quern::tool
