#pragma once

#include <string>
#include <string_view>

#include <quern/core/result.hpp>
#include <quern/quake/document.hpp>

// The map parser is compiled once for all its tests.
namespace support {

// Checked on every path, as `parsed` is.
quern::result<quern::quake::document> parsed_map(std::string_view text);
// On the default path alone.
quern::result<quern::quake::document> quickly_parsed_map(std::string_view text);

// The dump, or else the messages.
std::string contents_of_map(std::string_view text);

inline std::string in_entity(const std::string& items) {
    return "{\n" + items + "\n}\n";
}
inline std::string in_brush(const std::string& faces) {
    return in_entity("{\n" + faces + "\n}");
}

inline const char* const three_points = "( 1 2 3 ) ( 4 5 6 ) ( 7 8 9 ) ";
inline std::string face_with(const std::string& rest) {
    return three_points + rest;
}

}  // namespace support
