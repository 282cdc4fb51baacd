#pragma once

#include <cstddef>

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/blocks.hpp>

namespace quern::quake::syntax {

// { patchDef2 { slate ( 1 2 0 0 0 ) ( ( ( 0 0 0 0 0 ) ( 8 0 0 1 0 ) ) ) } }

inline constexpr auto position = field<&control_point::position>[number > number > number];
inline constexpr auto texture_position = field<&control_point::texture_position>[number > number];
inline constexpr auto point = rule<"control point", control_point>("("_t > position > texture_position > ")"_t);
inline constexpr auto row = rule<"row", patch_row>("("_t > *point > ")"_t);
inline constexpr auto rows = new_line["("_t] > field<&patch::row_list>[*new_line[row]] > new_line[")"_t];

template <patch_style Style, std::size_t HeaderSize>
constexpr auto heading(const expression auto& keyword, const expression auto& name) {
    const auto style = new_line[keyword] > field<&patch::style>[constant<Style>];
    const auto header = field<&patch::header>[in_parentheses<HeaderSize>];
    return style > opening_brace > new_line[field<&patch::texture>[name]] > new_line[header];
}

inline constexpr auto patch_def2 = heading<patch_style::patch_def2, 5>("patchDef2"_ikw, texture);
inline constexpr auto patch_def3 = heading<patch_style::patch_def3, 7>("patchDef3"_ikw, quoted_texture);
inline constexpr auto patch_opening = opening_brace >> (patch_def2 | patch_def3);

inline constexpr auto patch_rule =
    rule<"patch", patch>(locate<&patch::place>[patch_opening > rows > closing_brace > closing_brace]);

}  // namespace quern::quake::syntax
