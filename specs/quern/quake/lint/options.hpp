#pragma once

#include <filesystem>

#include <quern/core/limits.hpp>
#include <quern/quake/lint/codes.hpp>
#include <quern/quake/lint/wad_library.hpp>

namespace quern::quake {

struct check_options {
    lint_set lints{};
    /// With none, textures are not checked.
    wad_library* wads = nullptr;
    std::filesystem::path map_folder{};
    quern::limits limits{};
};

}  // namespace quern::quake
