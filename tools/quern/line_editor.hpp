#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quern::tool {

// Gives the words that could replace the last one of what is typed.
using completer = std::function<std::vector<std::string>(std::string_view typed)>;

// A line from the terminal, with history and Tab completion. Nothing at the end of the input.
std::optional<std::string> edit_line(const char* prompt, const char* word_ends, const completer& complete);

}  // namespace quern::tool
