#include "reading.hpp"

#include <quern/quake/dump.hpp>
#include <quern/quake/map.hpp>

#include "support/json.hpp"
#include "support/parsing.hpp"

namespace support {

using quern::quake::map;
namespace syntax = quern::quake::syntax;

static_assert(quern::fused<syntax::plain_face, map::grammar> && quern::fused<syntax::brush_def3_face, map::grammar> &&
              quern::fused<syntax::patch_rule, map::grammar>);

quern::result<quern::quake::document> parsed_map(std::string_view text) {
    return parsed<map>(text);
}

quern::result<quern::quake::document> quickly_parsed_map(std::string_view text) {
    return quern::parse<map>(text);
}

std::string contents_of_map(std::string_view text) {
    const auto got = parsed_map(text);
    return got ? json_of(*got) : messages(got);
}

}  // namespace support
