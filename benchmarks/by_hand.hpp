#pragma once

#include <string>

#include <quern/quake/document.hpp>

// Map writers by hand, for standard and Valve faces. They check nothing, where quern reads its text back.
namespace by_hand {

// Every number through std::to_chars for doubles.
std::string write_map(const quern::quake::document& map);
// Whole numbers through std::to_chars for integers.
std::string write_map_with_integers(const quern::quake::document& map);

}  // namespace by_hand
