#pragma once

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/face.hpp>

namespace quern::quake::syntax {

// After a mistake, go on at a line that starts a face. A line with only one point continues a face.
inline constexpr auto face_start = "("_t >> run_of<~byte_set(")\r\n")> >> ")"_t >> -gap >> "("_t;

constexpr auto faces_of(const expression auto& one_face) {
    return field<&brush::face_list>[recover_lines(face_start | quote_or_brace)[*new_line[one_face] > closing_brace]];
}

template <brush_style Style>
constexpr auto wrapped(const expression auto& keyword, const expression auto& one_face) {
    return new_line[keyword] > field<&brush::style>[constant<Style>] > opening_brace > faces_of(one_face) >
           closing_brace;
}

inline constexpr auto brush_def = wrapped<brush_style::brush_def>("brushDef"_ikw, brush_def_face);
inline constexpr auto brush_def3 = wrapped<brush_style::brush_def3>("brushDef3"_ikw, brush_def3_face);

// A key after the brace means that the entity was not closed, and that this is the next one.
inline constexpr auto brush_opening = opening_brace >> !("\""_t | "patchDef2"_ikw | "patchDef3"_ikw);

inline constexpr auto brush_rule =
    rule<"brush", brush>(locate<&brush::place>[brush_opening > (brush_def | brush_def3 | faces_of(plain_face))]);

}  // namespace quern::quake::syntax
