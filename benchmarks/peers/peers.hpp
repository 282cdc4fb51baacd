#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <quern/quake/document.hpp>

// The same work by other means, each as its best user would write it: room is reserved, no string is copied that need
// not be, and the compiler may use all of this processor. Each returns false if it could not read the text.
namespace peers {

// They report nothing, and X3 rounds inexactly.
namespace x3 {
bool read_map(std::string_view text);
bool read_obj(std::string_view text);
bool read_xcs(std::string_view text);
bool read_json(std::string_view text);
bool read_bach(std::string_view text);
}  // namespace x3

namespace pegtl {
bool read_map(std::string_view text);
bool read_json(std::string_view text);
bool read_bach(std::string_view text);
}  // namespace pegtl

// These need the text to be followed by 64 bytes of any kind.
namespace simdjson {
bool read(std::string_view text);
std::function<bool()> warm_reader(std::string_view text);
bool dump(std::string_view text);
}  // namespace simdjson

namespace rapidjson {
bool read(std::string_view text);
bool validate(std::string_view text);
bool dump(std::string_view text);
std::function<bool()> writer(std::string_view text);
}  // namespace rapidjson

namespace boost_json {
bool read(std::string_view text);
bool dump(std::string_view text);
}  // namespace boost_json

namespace expat {
bool read_atlas(std::string_view text);
}  // namespace expat

// Each loads settings into a new state, and frees it.
bool load_with_libconfig(const std::string& text);
bool load_with_lua(const std::string& text);

namespace by_hand {

// With views and bounds checks.
bool read_syntax_payload(std::string_view bytes);
bool read_wad(std::string_view bytes);
// Into a buffer that is already large enough.
bool inflate_with_zlib(std::string_view stream, std::string& room);

// For standard and Valve faces. They check nothing, where quern reads its text back. The first sends every number
// through std::to_chars for doubles, and the second sends whole numbers through that for integers.
std::string write_map(const quern::quake::document& map);
std::string write_map_with_integers(const quern::quake::document& map);

}  // namespace by_hand
}  // namespace peers
