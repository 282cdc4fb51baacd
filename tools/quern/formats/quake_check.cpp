#include <algorithm>
#include <filesystem>
#include <memory>
#include <vector>

#include <quern/quake/check.hpp>

#include "../../strict_map.hpp"
#include "../format.hpp"

namespace quern::tool {

checker map_checker(const options& given) {
    const auto wads = std::make_shared<quake::wad_library>(
        std::vector<std::filesystem::path>(given.wad_paths.begin(), given.wad_paths.end()));
    quake::lint_set lints;
    for (const std::string& code : given.ignored)
        lints.turn_off(
            static_cast<quake::lint>(std::ranges::find(quake::lint_codes, code) - quake::lint_codes.begin()));
    return [wads, lints, strict = given.strict, no_textures = given.no_textures](std::string_view text,
                                                                                 const std::string& file) {
        const quake::check_options chosen{lints, no_textures ? nullptr : wads.get(),
                                          std::filesystem::path(file).parent_path()};
        return strict ? check_strict_map(text, chosen) : quake::check_map(text, chosen);
    };
}

}  // namespace quern::tool
