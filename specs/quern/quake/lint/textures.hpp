#pragma once

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <quern/core/any_case.hpp>
#include <quern/core/nearest.hpp>
#include <quern/core/split.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/lint/codes.hpp>
#include <quern/quake/lint/wad_library.hpp>

namespace quern::quake::detail {

using quern::detail::counted;
using quern::detail::quoted_briefly;

// The textures that a map uses, and the WADs that it names. A key may come after the faces, so they meet at the end.
class texture_census {
public:
    explicit texture_census(std::string_view source) : source_(source) {}

    void use(std::string_view name) {
        if (last_ == nullptr || last_->name != name) last_ = &uses_.try_emplace(name, usage{name}).first->second;
        ++last_->count;
    }

    void note(const property& pair) {
        if (pair.key != "wad" && pair.key != "_wad") return;
        for (std::string_view rest = pair.value; !rest.empty();) {
            const std::string_view name = quern::detail::trimmed(quern::detail::take_until(';', rest));
            if (!name.empty()) (pair.key == "wad" ? wads_ : preferred_wads_).push_back(name);
        }
    }

    // Later games keep textures in files of their own: their maps name no WAD, and their textures are paths.
    void judge(wad_library& library, const std::filesystem::path& map_folder, bool needs_wads, const lint_set& lints,
               report& problems) const {
        std::vector<const usage*> missing;
        for (const auto& [name, used] : uses_) {
            if (needs_wads || !name.contains('/')) missing.push_back(&used);
        }
        std::ranges::sort(missing, {}, [&](const usage* used) { return offset_of(used->name); });
        const std::vector<std::string_view>& named = preferred_wads_.empty() ? wads_ : preferred_wads_;
        if (named.empty() && needs_wads && !missing.empty()) {
            lints.warn(problems, lint::missing_wad, offset_of(missing.front()->name),
                       [] { return "no \"wad\" key names a WAD, so textures are not checked"; });
        }
        const std::vector<const wad_library::textures*> wads = open_all(named, library, map_folder, lints, problems);
        if (wads.empty()) return;
        for (const usage* used : missing) {
            const std::string name = ascii::lower_case(used->name);
            if (std::ranges::any_of(wads, [&](const auto* wad) { return wad->names.contains(name); })) continue;
            lints.warn(problems, lint::missing_texture, offset_of(used->name), [&] { return complaint(*used, wads); });
        }
    }

private:
    struct usage {
        // Where it is first used.
        std::string_view name;
        std::size_t count = 0;
    };

    [[nodiscard]] std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - source_.data());
    }

    // None, unless all could be read: any texture might be in the one that could not.
    std::vector<const wad_library::textures*> open_all(const std::vector<std::string_view>& named, wad_library& library,
                                                       const std::filesystem::path& map_folder, const lint_set& lints,
                                                       report& problems) const {
        constexpr std::size_t most_wads = 256;
        std::vector<const wad_library::textures*> wads;
        std::unordered_set<std::string_view> seen;
        for (const std::string_view name : named) {
            if (!seen.insert(name).second) continue;
            if (seen.size() > most_wads) {
                lints.warn(problems, lint::missing_wad, offset_of(name), [] {
                    return "more WADs are named than the limit of " + std::to_string(most_wads) +
                           ", so textures are not checked";
                });
                return {};
            }
            const wad_library::textures& wad = library.open(name, map_folder);
            if (wad.problem.empty()) {
                wads.push_back(&wad);
            } else {
                lints.warn(problems, lint::missing_wad, offset_of(name), [&] {
                    return "the WAD " + quoted_briefly(name) + " " + wad.problem + "; textures are not checked";
                });
            }
        }
        if (wads.size() != seen.size()) wads.clear();
        return wads;
    }

    static std::string complaint(const usage& used, const std::vector<const wad_library::textures*>& wads) {
        nearest_name guess(used.name);
        for (const auto* wad : wads) {
            for (const std::string& known : wad->names) guess.offer(known);
        }
        return "the texture " + quoted_briefly(used.name) + ", used " + counted(used.count, "time") +
               ", is in none of the WADs" + guess.hint();
    }

    std::string_view source_;
    std::unordered_map<std::string_view, usage, ascii::any_case, ascii::any_case> uses_;
    usage* last_ = nullptr;
    std::vector<std::string_view> wads_;
    std::vector<std::string_view> preferred_wads_;
};

}  // namespace quern::quake::detail
