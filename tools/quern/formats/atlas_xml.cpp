#include <array>
#include <string_view>

#include <quern/atlas/xml.hpp>

#include "../format_of.hpp"

namespace quern::tool {

constexpr std::array<std::string_view, 1> endings = {".xml"};
constinit const format atlas_xml_format =
    tree_format_of<atlas::xml>("atlas-xml", endings, checker_of_codec<atlas_xml_format>);

}  // namespace quern::tool
