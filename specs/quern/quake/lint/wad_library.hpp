#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <quern/core/any_case.hpp>
#include <quern/load.hpp>
#include <quern/quake/wad.hpp>

namespace quern::quake {

/// Finds the WADs that maps name, and reads each once. Threads may share it. Link with `quern::io`.
class wad_library {
public:
    struct textures {
        /// In lower case.
        std::set<std::string> names{};
        /// Empty if the WAD was read.
        std::string problem{};
    };

    /// WADs are sought in these folders, after the map's own.
    explicit wad_library(std::vector<std::filesystem::path> folders = {}) : folders_(std::move(folders)) {}

    /// Tries the name as given, then under each folder, then its last part there; all in any letter case.
    [[nodiscard]] const textures& open(std::string_view name, const std::filesystem::path& map_folder) {
        const std::scoped_lock lock(mutex_);
        const textures*& known = by_name_[{std::string(name), map_folder}];
        if (known == nullptr) known = &seek(std::string(name), map_folder.empty() ? "." : map_folder);
        return *known;
    }

private:
    using path = std::filesystem::path;

    const textures& seek(std::string name, const path& map_folder) {
        std::ranges::replace(name, '\\', '/');
        const path given(name);
        const path relative = path(name.size() > 2 && name[1] == ':' ? name.substr(2) : name).relative_path();
        std::vector<path> folders = {map_folder};
        folders.insert(folders.end(), folders_.begin(), folders_.end());

        std::vector<std::pair<path, path>> places = {{given.root_path(), given.relative_path()}};
        for (const path& inside : {relative, relative.filename()}) {
            for (const path& folder : folders) places.emplace_back(folder, inside);
        }
        std::string problem;
        for (const auto& [folder, inside] : places) {
            const std::optional<path> found =
                inside.has_filename() && !name.contains('\0') ? in_any_case(folder, inside) : std::nullopt;
            if (!found) continue;
            std::error_code ignored;
            if (std::filesystem::is_regular_file(*found, ignored)) return read(*found);
            if (problem.empty()) problem = "was found at " + found->string() + ", which is not a regular file";
        }
        if (problem.empty()) {
            problem = "was not found as given, or under " + map_folder.string();
            for (const path& folder : folders_) problem += " or " + folder.string();
        }
        return failures_.emplace_back(textures{.problem = problem});
    }

    std::optional<path> in_any_case(path folder, const path& inside) {
        for (const path& part : inside) {
            std::error_code ignored;
            if (std::filesystem::exists(folder / part, ignored)) {
                folder /= part;
                continue;
            }
            const std::map<std::string, path>& names = listing_of(folder.empty() ? "." : folder);
            const auto match = names.find(ascii::lower_case(part.string()));
            if (match == names.end()) return std::nullopt;
            folder /= match->second;
        }
        return folder;
    }

    const std::map<std::string, path>& listing_of(const path& folder) {
        const auto [known, is_new] = listings_.try_emplace(folder);
        std::error_code error;
        using entries = std::filesystem::directory_iterator;
        for (entries next = is_new ? entries(folder, error) : entries(); !error && next != entries();
             next.increment(error)) {
            const path name = next->path().filename();
            path& chosen = known->second[ascii::lower_case(name.string())];
            chosen = chosen.empty() ? name : std::min(chosen, name);
        }
        return known->second;
    }

    // A map may name any file, so a message shows nothing of one that is no WAD.
    const textures& read(const path& file) {
        const auto [known, is_new] = by_file_.try_emplace(file);
        textures& contents = known->second;
        if (!is_new) return contents;
        constexpr std::uintmax_t header_bytes = 12;
        std::string flaw = "it is not a WAD2 or WAD3 file";
        // The system's own files claim to be empty, and reading some of them never ends.
        if (std::error_code ignored; std::filesystem::file_size(file, ignored) >= header_bytes) {
            const result<wad_file> loaded = load<wad>(file);
            for (const wad_entry& entry : loaded->entries) {
                if (entry.is_texture() && entry.data) contents.names.insert(ascii::lower_case(entry.name));
            }
            if (loaded) return contents;
            const auto error = std::ranges::find(loaded.diagnostics(), severity::error, &diagnostic::severity);
            if (error->code != "bad-tag") flaw = error->message;
        }
        contents.problem = "was found at " + file.string() + ", but " + flaw;
        return contents;
    }

    std::vector<path> folders_;
    std::mutex mutex_;
    std::map<std::pair<std::string, path>, const textures*> by_name_;
    std::map<path, textures> by_file_;
    std::deque<textures> failures_;
    std::map<path, std::map<std::string, path>> listings_;
};

}  // namespace quern::quake
