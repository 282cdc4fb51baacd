#pragma once

#include <string_view>

#include <quern/quake/lint/options.hpp>

namespace quern::tool {

// Compiled once for both programs.
report check_strict_map(std::string_view text, const quake::check_options& options);

}  // namespace quern::tool
