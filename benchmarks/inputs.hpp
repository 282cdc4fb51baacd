#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// Seeded text in the style of what real tools write, which random valid input is not.
namespace inputs {

// Integer points, and scales written as `1.000000`.
std::string classic_map(std::size_t bytes);
// Texture axes, a share of which are rotated and so have 17 digits.
std::string valve_map(std::size_t bytes);
// Five numbers of 17 digits in each face.
std::string long_float_map(std::size_t bytes);
// Six decimal places, and faces of `position//normal` corners.
std::string obj_mesh(std::size_t bytes);
// Records of short strings, numbers and small lists.
std::string json_records(std::size_t bytes);
// Atlas operations of things that move, to be converted to each codec.
std::string json_messages(std::size_t bytes);
// Lists of maps that are nearly all numbers of 17 digits; strings with an escape for each word; brackets, 40 to 120
// deep; and the members of one map.
std::string json_long_floats(std::size_t bytes);
std::string json_escapes(std::size_t bytes);
std::string json_deep(std::size_t bytes);
std::string json_wide(std::size_t bytes);
// Sights of things that move.
std::string cyphesis_session(std::size_t bytes);

enum class dialect : std::uint8_t { xcs, libconfig, lua };
// The same settings in each language, in sections of twenty, with a comment on every tenth.
std::string settings(std::size_t how_many, dialect language);

}  // namespace inputs
