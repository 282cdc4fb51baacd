#include <array>
#include <string_view>

#include <quern/quake/wad.hpp>
#include <quern/quake/wad_dump.hpp>

#include "../format_of.hpp"

namespace quern::tool {

constexpr std::array<std::string_view, 1> endings = {".wad"};
constinit const format wad_format = format_of<quake::wad>("wad", endings);

}  // namespace quern::tool
