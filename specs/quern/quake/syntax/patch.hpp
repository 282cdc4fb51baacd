#pragma once

#include <cstddef>

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/tokens.hpp>

namespace quern::quake::syntax {

// { patchDef2 { slate ( 1 2 0 0 0 ) ( ( ( 0 0 0 0 0 ) ( 8 0 0 1 0 ) ) ) } }

inline constexpr auto position = field<&control_point::position>[number > number > number];
inline constexpr auto texture_position = field<&control_point::texture_position>[number > number];
inline constexpr auto point = rule<"control point", control_point>("("_t > position > texture_position > ")"_t);
inline constexpr auto row = rule<"row", patch_row>("("_t > *point > ")"_t);
inline constexpr auto rows = "("_t > field<&patch::row_list>[*row] > ")"_t;

template <patch_style Style, std::size_t HeaderSize>
constexpr auto heading(const expression auto& keyword) {
    return keyword > field<&patch::style>[constant<Style>] > opening_brace > field<&patch::texture>[texture] >
           field<&patch::header>[in_parentheses<HeaderSize>];
}

inline constexpr auto patch_def2 = heading<patch_style::patch_def2, 5>("patchDef2"_ikw);
inline constexpr auto patch_def3 = heading<patch_style::patch_def3, 7>("patchDef3"_ikw);
inline constexpr auto patch_opening = opening_brace >> (patch_def2 | patch_def3);

inline constexpr auto patch_rule =
    rule<"patch", patch>(locate<&patch::place>[patch_opening > rows > closing_brace > closing_brace]);

}  // namespace quern::quake::syntax
