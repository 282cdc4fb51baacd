#include <array>
#include <string_view>

#include <quern/quake/dump.hpp>
#include <quern/quake/map.hpp>

#include "../format_of.hpp"

namespace quern::tool {

constexpr std::array<std::string_view, 1> endings = {".map"};
constinit const format quake_map_format = format_of<quake::map>("quake-map", endings, map_checker);

}  // namespace quern::tool
