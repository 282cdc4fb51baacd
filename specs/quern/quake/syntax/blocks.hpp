#pragma once

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/tokens.hpp>

// Entities and brushes, and how reading goes on when their braces or keys are damaged. The lenient and the strict
// grammar share all of this. What follows a brace tells which of the two it opens.
namespace quern::quake::syntax {

inline constexpr auto opening_brace = new_line["{"_t];
inline constexpr auto closing_brace = new_line["}"_t];
inline constexpr auto quote_or_brace = one_of<byte_set("\"{}")>;

// A line with only one point continues a face. One with a matrix is no plain face, and is passed over among those.
inline constexpr auto up_to_bracket = run_of<~byte_set("()\r\n")>;
inline constexpr auto any_face_start = "("_t >> up_to_bracket >> ")"_t >> -gap >> "("_t;
inline constexpr auto face_start =
    any_face_start >> !(-(times<2>[up_to_bracket >> ")"_t >> -gap >> "("_t]) >> -gap >> "("_t);
inline constexpr auto block_line = face_start | quote_or_brace;

inline constexpr auto patch_keyword = "patchDef2"_ikw | "patchDef3"_ikw;
inline constexpr auto primitive_body = "("_t | (("brushDef"_ikw | "brushDef3"_ikw | patch_keyword) >> "{"_t);
inline constexpr auto primitive_start = "{"_t >> primitive_body;

inline constexpr auto brush_opening = opening_brace >> !("\""_t | patch_keyword);
inline constexpr auto entity_opening = opening_brace >> !primitive_body;

inline constexpr auto lost_brush_opening = mistake<"expected '{' to open a brush before this">[&lexeme[face_start]];
inline constexpr auto lost_entity_opening =
    mistake<"expected '{' to open an entity before this">[&("\""_t | primitive_start | lexeme[face_start])];
inline constexpr auto stray_closer =
    mistake<"this '}' ends the entity before its next brush">["}"_t >> &primitive_start];

constexpr auto lines_of(const expression auto& items, const expression auto& resume) {
    return recover_lines(resume)[items > closing_brace];
}
constexpr auto lines_of(const expression auto& items) {
    return lines_of(items, block_line);
}

constexpr auto to_the_end(const expression auto& entities) {
    return recover_lines(one_of<byte_set("\"{")> | face_start)[entities > eoi];
}

// A key with no value must not take the next line's key for one.
inline constexpr auto line_ends = skip(one_of<ascii::blank>)[&(eol | "//"_t)];
inline constexpr auto pair_start = lexeme["\""_t >> -run_of<~byte_set("\"\\\r\n")> >> "\""_t >> -gap >> "\""_t];

constexpr auto property_of(const expression auto& spellings) {
    const auto key = new_line[field<&property::key>[spellings]];
    const auto value = field<&property::value>[rule<"value">(!(line_ends >> pair_start) >> spellings)];
    return rule<"property", property>(locate<&property::place>[key > value]);
}

}  // namespace quern::quake::syntax
