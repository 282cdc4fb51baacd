#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <quern/layout.hpp>

namespace quern::quake {

enum class wad_version : std::uint8_t { wad2 = 2, wad3 = 3 };

struct wad_entry {
    /// In its stored letter case. The games match names in any.
    std::string_view name{};
    std::uint8_t type = 0;
    std::uint8_t compression = 0;
    std::int32_t full_size = 0;
    /// The lump, as stored. It is nothing, and the parse warns, if it does not lie in the file.
    std::optional<byte_view> data{};
    quern::place place{};

    /// A texture is 0x44 in WAD2 and 0x43 in WAD3.
    [[nodiscard]] bool is_texture() const { return type == 0x44 || type == 0x43; }
};

struct wad_file {
    wad_version version = wad_version::wad2;
    list<wad_entry> entries{};
};

namespace layout {

using namespace binary;

inline constexpr auto lump = locate<&wad_entry::place>[field<&wad_entry::data>[bytes(announced)]];

// clang-format off
inline constexpr auto entry_rule = rule<"entry", wad_entry>(
    offset_of<&wad_entry::data>[i32le] >>
    count_of<&wad_entry::data>[i32le] >>
    field<&wad_entry::full_size>[i32le] >>
    field<&wad_entry::type>[u8] >>
    field<&wad_entry::compression>[u8] >>
    padding<2> >>
    field<&wad_entry::name>[padded_text<16>] >>
    tolerated[at_offset<&wad_entry::data>[lump]]);

inline constexpr auto version =
    tagged(text(fixed<4>))[when<"WAD2">[constant<wad_version::wad2>] | when<"WAD3">[constant<wad_version::wad3>]];

inline constexpr auto wad_rule = rule<"WAD", wad_file>(
    field<&wad_file::version>[version] >>
    count_of<&wad_file::entries>[i32le] >>
    offset_of<&wad_file::entries>[i32le] >>
    at_offset<&wad_file::entries>[field<&wad_file::entries>[array(announced)[entry_rule]]]);
// clang-format on

}  // namespace layout

/// A texture archive of Quake (WAD2) or Half-Life (WAD3).
///
///     const auto wad = quern::load<quern::quake::wad>("gfx.wad");
///     for (const auto& entry : wad->entries) std::println("{}", entry.name);
struct wad {
    static constexpr auto grammar = layout::wad_rule;
};

}  // namespace quern::quake
