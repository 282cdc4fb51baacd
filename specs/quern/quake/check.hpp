#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/parse.hpp>
#include <quern/quake/lint/options.hpp>
#include <quern/quake/lint/planes.hpp>
#include <quern/quake/lint/textures.hpp>
#include <quern/quake/map.hpp>
#include <quern/quake/strict_map.hpp>

namespace quern::quake {
namespace detail {

template <class T, class... Choices>
concept one_of_types = (std::same_as<T, Choices> || ...);

// Takes a map's records as they are read. What has lost a part to an error gets no warning for lacking it.
class linter {
public:
    linter(std::string_view source, const check_options& options)
        : options_(&options), lints_(options.lints), textures_(source) {}

    void operator()(const property& pair, report& problems) {
        keys_.emplace_back(pair.key, pair.place.offset);
        if (pair.key == "classname") classname_ = pair.value;
        if (options_->wads != nullptr) textures_.note(pair);
        start_primitive(problems);
    }

    void operator()(const face& side, report& problems) {
        const std::optional<vector4> given = side.plane();
        add_face(side.texture, side.place, problems,
                 given ? plane_along({(*given)[0], (*given)[1], (*given)[2]}, -(*given)[3], side.place.offset)
                       : plane_through(side.numbers, side.place.offset),
                 given ? "this face's normal has no length" : in_line);
    }

    void operator()(const strict::plane& side, report& problems) {
        add_face(side.texture, side.place, problems, plane_through(side.numbers, side.place.offset), in_line);
    }

    void operator()(const one_of_types<brush, strict::brush> auto& solid, report& problems) {
        if (problems.error_count() == errors_before_primitive_) {
            if (face_count_ < 4 && !was_damaged_) {
                lints_.warn(problems, lint::few_faces, solid.place.offset,
                            [&] { return "this brush has " + counted(face_count_, "face") + ", and a solid needs 4"; });
            }
            planes_.find_repeats([&](std::size_t offset, bool is_opposite) {
                lints_.warn(problems, lint::repeated_plane, offset, [&] {
                    return is_opposite ? "an earlier face is in the same plane, so this brush has no thickness"
                                       : "this face repeats the plane of an earlier one";
                });
            });
        }
        start_primitive(problems);
    }

    void operator()(const patch& surface, report& problems) {
        if (options_->wads != nullptr) textures_.use(surface.texture);
        const auto differs = [](std::size_t count, double stated) { return static_cast<double>(count) != stated; };
        const auto odd_row = std::ranges::find_if(
            surface.rows(), [&](const patch_row& row) { return differs(row.size(), surface.header[1]); });
        if (differs(surface.rows().size(), surface.header[0])) {
            lints_.warn(problems, lint::patch_size, surface.place.offset, [&] {
                return "this patch has " + counted(surface.rows().size(), "row") +
                       ", which is not the first number of its header";
            });
        } else if (odd_row != surface.rows().end()) {
            lints_.warn(problems, lint::patch_size, surface.place.offset, [&] {
                return "row " + std::to_string(odd_row - surface.rows().begin() + 1) + " of this patch has " +
                       counted(odd_row->size(), "point") + ", which is not the second number of its header";
            });
        }
        start_primitive(problems);
    }

    void operator()(const one_of_types<entity, strict::entity> auto& thing, report& problems) {
        const std::size_t offset = thing.place.offset;
        if (!classname_ && problems.error_count() == errors_before_entity_ && !was_damaged_)
            lints_.warn(problems, lint::no_classname, offset, [] { return "this entity has no classname"; });
        if (std::exchange(is_first_entity_, false) && classname_ && classname_ != "worldspawn") {
            lints_.warn(problems, lint::no_worldspawn, offset,
                        [&] { return "the first entity is " + quoted_briefly(*classname_) + ", not 'worldspawn'"; });
        }
        if (problems.error_count() == errors_before_entity_) warn_of_repeated_keys(problems);
        keys_.clear();
        classname_.reset();
        errors_before_entity_ = problems.error_count();
        start_primitive(problems);
    }

    template <one_of_types<document, strict::document> Document>
    void operator()(const Document& /*whole*/, report& problems) {
        if (options_->wads != nullptr)
            textures_.judge(*options_->wads, options_->map_folder, std::same_as<Document, strict::document>, lints_,
                            problems);
    }

private:
    static constexpr const char* in_line = "this face's three points are in a line";

    void add_face(std::string_view texture, place where, report& problems, const std::optional<unit_plane>& plane,
                  const char* flaw) {
        ++face_count_;
        if (options_->wads != nullptr) textures_.use(texture);
        if (!plane) return lints_.warn(problems, lint::points_in_line, where.offset, [&] { return flaw; });
        if (lints_.has(lint::repeated_plane)) planes_.add(*plane);
    }

    void start_primitive(const report& problems) {
        was_damaged_ = std::exchange(errors_before_primitive_, problems.error_count()) != problems.error_count();
        face_count_ = 0;
        planes_.clear();
    }

    void warn_of_repeated_keys(report& problems) {
        std::ranges::sort(keys_);
        for (std::size_t i = 1; i < keys_.size(); ++i) {
            if (keys_[i].first != keys_[i - 1].first) continue;
            lints_.warn(problems, lint::repeated_key, keys_[i].second, [&] {
                return "the key " + quoted_briefly(keys_[i].first) + " is repeated, and only its last value counts";
            });
        }
    }

    const check_options* options_;
    lint_set lints_;
    texture_census textures_;

    std::vector<std::pair<std::string_view, std::size_t>> keys_;
    std::optional<std::string_view> classname_;
    bool is_first_entity_ = true;
    std::size_t errors_before_entity_ = 0;

    plane_set planes_;
    std::size_t face_count_ = 0;
    std::size_t errors_before_primitive_ = 0;
    // The record before had an error, so this one may be the rest of it.
    bool was_damaged_ = false;
};

}  // namespace detail

/// The errors and warnings of a map, by the grammar `quake::map` or `quake::strict_map`. It builds no document. Link
/// with `quern::io`.
///
///     quern::quake::wad_library wads;
///     const auto problems = quern::quake::check_map(text, {.wads = &wads, .map_folder = "maps"});
template <detail::one_of_types<map, strict_map> Spec = map>
[[nodiscard]] report check_map(std::string_view text, const check_options& options = {}) {
    return for_each_record<Spec>(text, detail::linter(text, options), options.limits);
}

}  // namespace quern::quake
