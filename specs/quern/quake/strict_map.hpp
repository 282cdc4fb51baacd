#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/blocks.hpp>

namespace quern::quake {
namespace strict {

struct plane {
    /// Three points.
    std::array<std::int64_t, 9> numbers{};
    std::string_view texture;
    /// Two offsets and the rotation.
    std::array<std::int64_t, 3> alignment{};
    std::array<std::string_view, 2> flags{};
    quern::place place;
};

struct brush {
    list<plane> planes;
    quern::place place;
};

struct entity {
    list<property> properties;
    list<brush> brushes;
    quern::place place;
};

struct document {
    list<entity> entities;
};

using syntax::blanks, syntax::block_line, syntax::face_start, syntax::line_ends, syntax::lines_of;

inline constexpr auto whole = integer<std::int64_t, syntax::number_rules>;
inline constexpr auto point = "("_t > whole > whole > whole > ")"_t;
inline constexpr auto any = rule<"string">(lexeme[syntax::string_of(run_of<~byte_set("\"\r\n")>)]);

// A plane that stops short must not take the start of the next line for its words.
inline constexpr auto next_line = line_ends >> lexeme[face_start | (one_of<byte_set("{}")> >> (one_of<blanks> | eoi))];
inline constexpr auto any_word = !next_line >> raw[lexeme[+(run_of<~(blanks | byte_set("/"))> | ("/"_t >> !"/"_t))]];
inline constexpr auto flag = rule<"flag">(any_word);

inline constexpr auto plane_rule = rule<"plane", plane>(
    locate<&plane::place>[field<&plane::numbers>[point > point > point] >
                          field<&plane::texture>[rule<"texture">(any_word)] >
                          field<&plane::alignment>[whole > whole > whole] > field<&plane::flags>[flag > flag]]);

inline constexpr auto planes = field<&brush::planes>[lines_of(times<4, or_more>[new_line[plane_rule]])];
inline constexpr auto brush_rule =
    rule<"brush", brush>(locate<&brush::place>[(syntax::brush_opening | syntax::lost_brush_opening) > planes]);

inline constexpr auto pair = syntax::property_of(any);
inline constexpr auto keys_end = &(rule<"brush">("{"_t | lexeme[face_start]) | "}"_t);
inline constexpr auto keys = recover_lines(block_line)[*field<&entity::properties>[pair] > keys_end];
inline constexpr auto late_keys = mistake<"keys must come before brushes">[field<&entity::properties>[+pair]];
inline constexpr auto brushes = lines_of(*(field<&entity::brushes>[brush_rule] | late_keys | syntax::stray_closer));

inline constexpr auto entity_rule = rule<"entity", entity>(
    locate<&entity::place>[(syntax::entity_opening | syntax::lost_entity_opening) > keys > brushes]);

}  // namespace strict

/// A map by the rules of MAPSYNTX, the checker of 1996.
struct strict_map {
    static constexpr auto grammar = rule<"map", strict::document>(
        skip(one_of<syntax::blanks> |
             line_comment<"//">)[field<&strict::document::entities>[syntax::to_the_end(+strict::entity_rule)]]);
};

}  // namespace quern::quake
