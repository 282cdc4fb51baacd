#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <quern/core/list.hpp>
#include <quern/core/place.hpp>

// What a map file holds. Strings are the file's own bytes, without their quotes.
namespace quern::quake {

using vector2 = std::array<double, 2>;
using vector3 = std::array<double, 3>;
using vector4 = std::array<double, 4>;

/// How a face is written, which decides what its numbers mean.
enum class face_style : std::uint8_t {
    standard,   ///< points, offset, rotation, scale
    valve,      ///< points, axes, rotation, scale
    brush_def,  ///< points, matrix
    brush_def3  ///< plane, matrix
};

/// QuArK's `//TX1` or `//TX2` after a face, which changes its texture mapping.
enum class quark_mark : std::uint8_t { none, tx1, tx2 };

struct face {
    /// All the numbers of the face, in the file's order. The functions below name them; each gives nothing for a style
    /// that lacks that part.
    list<double> numbers;
    face_style style = face_style::standard;
    quark_mark quark = quark_mark::none;
    std::string_view texture;
    quern::place place;

    [[nodiscard]] std::optional<std::array<vector3, 3>> points() const {
        if (style == face_style::brush_def3) return std::nullopt;
        return std::array{part<3>(0), part<3>(3), part<3>(6)};
    }
    /// The normal and the distance.
    [[nodiscard]] std::optional<vector4> plane() const {
        if (style != face_style::brush_def3) return std::nullopt;
        return part<4>(0);
    }
    /// Valve 220's texture axes, each a direction and an offset.
    [[nodiscard]] std::optional<std::array<vector4, 2>> axes() const {
        if (style != face_style::valve) return std::nullopt;
        return std::array{part<4>(9), part<4>(13)};
    }
    [[nodiscard]] std::optional<std::array<vector3, 2>> matrix() const {
        if (!has_matrix()) return std::nullopt;
        return std::array{part<3>(tail_start() - 6), part<3>(tail_start() - 3)};
    }
    [[nodiscard]] std::optional<vector2> offset() const {
        if (style != face_style::standard) return std::nullopt;
        return part<2>(9);
    }
    [[nodiscard]] std::optional<double> rotation() const {
        if (has_matrix()) return std::nullopt;
        return numbers[tail_start() - 3];
    }
    [[nodiscard]] std::optional<vector2> scale() const {
        if (has_matrix()) return std::nullopt;
        return part<2>(tail_start() - 2);
    }
    /// None; one (Hexen II); contents, flags and value (Quake 2 and later); or those and a colour (Daikatana).
    [[nodiscard]] std::span<const double> tail() const { return {numbers.begin() + tail_start(), numbers.end()}; }

private:
    [[nodiscard]] bool has_matrix() const { return style == face_style::brush_def || style == face_style::brush_def3; }
    [[nodiscard]] std::size_t tail_start() const {
        constexpr std::array<std::size_t, 4> by_style = {14, 20, 15, 10};
        return by_style[static_cast<std::size_t>(style)];
    }
    template <std::size_t Size>
    [[nodiscard]] std::array<double, Size> part(std::size_t first) const {
        std::array<double, Size> values{};
        for (std::size_t i = 0; i < Size; ++i) values[i] = numbers[first + i];
        return values;
    }
};

/// The keyword that wraps a brush's faces, if any.
enum class brush_style : std::uint8_t { plain, brush_def, brush_def3 };

struct brush {
    list<face> face_list;
    brush_style style = brush_style::plain;
    quern::place place;

    [[nodiscard]] list<face> faces() const { return face_list; }
};

struct control_point {
    vector3 position{};
    vector2 texture_position{};
};

using patch_row = list<control_point>;

enum class patch_style : std::uint8_t { patch_def2, patch_def3 };

struct patch {
    std::string_view texture;
    /// The count of rows, the count of points in a row, and three more numbers, or five in `patchDef3`.
    list<double> header;
    list<patch_row> row_list;
    patch_style style = patch_style::patch_def2;
    quern::place place;

    [[nodiscard]] list<patch_row> rows() const { return row_list; }
};

struct property {
    std::string_view key;
    std::string_view value;
    quern::place place;
};

struct entity {
    list<property> property_list;
    list<brush> brush_list;
    list<patch> patch_list;
    quern::place place;

    /// In the file's order, repeated keys included.
    [[nodiscard]] list<property> properties() const { return property_list; }
    [[nodiscard]] list<brush> brushes() const { return brush_list; }
    [[nodiscard]] list<patch> patches() const { return patch_list; }

    /// The last value of a key, which is the one that compilers use.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const {
        for (std::size_t i = property_list.size(); i-- > 0;) {
            if (property_list[i].key == key) return property_list[i].value;
        }
        return std::nullopt;
    }
};

struct document {
    /// Doom 3's `Version` line.
    std::optional<std::uint32_t> version;
    list<entity> entity_list;

    [[nodiscard]] list<entity> entities() const { return entity_list; }
};

}  // namespace quern::quake
