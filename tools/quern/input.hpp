#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <quern/io/source.hpp>

#include "format.hpp"

namespace quern::tool {

// The command line asks for something that cannot be done.
struct wrong_call : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::vector<std::string> format_names();

// The format that is named, or else the one that the file's ending implies.
const format& choose_format(std::string_view name, std::string_view file);

// `-` is standard input. Gzip is undone.
io::source read_input(const std::string& file);
bool is_named_gzip(std::string_view file);
std::string_view display_name(std::string_view file);

}  // namespace quern::tool
