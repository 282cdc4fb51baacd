#pragma once

#include <string>

// Each loads settings into a new state, and frees it.
namespace rivals {

bool load_with_libconfig(const std::string& text);
bool load_with_lua(const std::string& text);

}  // namespace rivals
