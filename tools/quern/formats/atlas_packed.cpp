#include <array>
#include <string_view>

#include <quern/atlas/packed.hpp>

#include "../format_of.hpp"

namespace quern::tool {

constexpr std::array<std::string_view, 1> endings = {".packed"};
constinit const format packed_format =
    tree_format_of<atlas::packed>("packed", endings, checker_of_codec<packed_format>);

}  // namespace quern::tool
