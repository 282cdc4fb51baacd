#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include <quern/tree/node.hpp>

// Seeded text in the style of what real tools write, which random valid input is not.
namespace inputs {

// Integer points, and scales written as `1.000000`.
std::string classic_map(std::size_t bytes);
// Texture axes, a share of which are rotated and so have 17 digits.
std::string valve_map(std::size_t bytes);
// Six decimal places, and faces of `position//normal` corners.
std::string obj_mesh(std::size_t bytes);
// Records of short strings, numbers and small lists.
std::string json_records(std::size_t bytes);
// Sights of things that move, about 200 bytes each in Packed.
quern::tree::node atlas_messages(std::size_t count);
// The same as Cyphesis events.
std::string cyphesis_session(std::size_t bytes);

enum class dialect : std::uint8_t { xcs, libconfig, lua };
// The same settings in each language, in sections of twenty, with a comment on every tenth.
std::string settings(std::size_t count, dialect language);

}  // namespace inputs
