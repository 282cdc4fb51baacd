#include <array>
#include <string_view>

#include <quern/json/text.hpp>

#include "../format_of.hpp"

namespace quern::tool {

constexpr std::array<std::string_view, 1> endings = {".json"};
constinit const format json_format = tree_format_of<json::text>("json", endings);

}  // namespace quern::tool
