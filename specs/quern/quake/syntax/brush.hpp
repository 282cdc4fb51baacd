#pragma once

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/blocks.hpp>
#include <quern/quake/syntax/face.hpp>

namespace quern::quake::syntax {

constexpr auto faces_of(const expression auto& one_face, const expression auto& start) {
    return field<&brush::face_list>[lines_of(*new_line[one_face], start | quote_or_brace)];
}

template <brush_style Style>
constexpr auto wrapped(const expression auto& keyword, const expression auto& one_face) {
    return new_line[keyword] > field<&brush::style>[constant<Style>] > opening_brace >
           faces_of(one_face, any_face_start) > closing_brace;
}

inline constexpr auto brush_def = wrapped<brush_style::brush_def>("brushDef"_ikw, brush_def_face);
inline constexpr auto brush_def3 = wrapped<brush_style::brush_def3>("brushDef3"_ikw, brush_def3_face);

inline constexpr auto brush_rule = rule<"brush", brush>(
    locate<&brush::place>[brush_opening > (brush_def | brush_def3 | faces_of(plain_face, face_start))]);
inline constexpr auto unopened_brush = lost_brush_opening >
                                       rule<"brush", brush>(locate<&brush::place>[faces_of(plain_face, face_start)]);

}  // namespace quern::quake::syntax
