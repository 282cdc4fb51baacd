#include <array>
#include <string_view>

#include <quern/atlas/bach.hpp>

#include "../format_of.hpp"

namespace quern::tool {

constexpr std::array<std::string_view, 2> endings = {".bach", ".atlas"};
constinit const format bach_format = tree_format_of<atlas::bach>("bach", endings, checker_of_codec<bach_format>);

}  // namespace quern::tool
