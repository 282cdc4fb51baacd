#pragma once

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/tokens.hpp>

namespace quern::quake::syntax {

template <face_style Style>
inline constexpr auto styled = field<&face::style>[constant<Style>];
inline constexpr auto numbers = field<&face::numbers>;
inline constexpr auto located = locate<&face::place>;

inline constexpr auto points = in_parentheses<3> > in_parentheses<3> > in_parentheses<3>;
inline constexpr auto three_numbers = number > number > number;

// ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) slate 0 0 0 1 1
// ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) slate [ 0 1 0 0 ] [ 0 0 -1 0 ] 0 1 1

inline constexpr auto axis = "["_t > times<4>[expect[number]] > "]"_t;
inline constexpr auto standard_mapping = numbers[three_numbers > number > number] >> styled<face_style::standard>;
inline constexpr auto valve_mapping = numbers[axis > axis > three_numbers] >> styled<face_style::valve>;
inline constexpr auto mapping = standard_mapping | valve_mapping;

// One number, three or six.
inline constexpr auto tail = number >> -(number > number > -three_numbers);

inline constexpr auto tx = ("//TX1"_t >> constant<quark_mark::tx1>) | ("//TX2"_t >> constant<quark_mark::tx2>);
inline constexpr auto quark_comment = skip(one_of<ascii::blank>)[lexeme[field<&face::quark>[tx] >> rest_of_line]];

inline constexpr auto plain_face = rule<"face", face>(
    located[numbers[points] > field<&face::texture>[texture] > mapping > numbers[-tail] > -quark_comment]);

// ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) ( ( 1 0 0 ) ( 0 1 0 ) ) slate 0 0 0
// ( 1 0 0 -64 ) ( ( 1 0 0 ) ( 0 1 0 ) ) "slate" 0 0 0

inline constexpr auto matrix = "("_t > in_parentheses<3> > in_parentheses<3> > ")"_t;

// All that follows this texture is optional, so a face that lacks it must not take the next line's bracket for it.
inline constexpr auto lone_bracket = lexeme[one_of<byte_set("(}")> >> (one_of<blanks> | eoi)];
inline constexpr auto last_word = bare_texture - lone_bracket;

template <face_style Style>
constexpr auto ending_with(const expression auto& spellings) {
    return field<&face::texture>[texture_of(spellings)] > numbers[-three_numbers] > styled<Style>;
}

inline constexpr auto brush_def_face = rule<"brushDef face", face>(
    located[numbers[points > matrix] > ending_with<face_style::brush_def>(last_word | string)]);

inline constexpr auto brush_def3_face = rule<"brushDef3 face", face>(
    located[numbers[in_parentheses<4> > matrix] > ending_with<face_style::brush_def3>(string | last_word)]);

}  // namespace quern::quake::syntax
