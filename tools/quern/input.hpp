#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../console.hpp"
#include "format.hpp"

namespace quern::tool {

std::vector<std::string> format_names();

// By its ending; null if that is none of ours.
const format* format_of_file(std::string_view file);
// The format that is named, or else the one that the file's ending implies.
const format& choose_format(std::string_view name, std::string_view file);

bool is_named_gzip(std::string_view file);

}  // namespace quern::tool
