#pragma once

#include <cstdint>
#include <string_view>

#include <quern/layout.hpp>

namespace sky {
using namespace quern::binary;

struct sighting {
    std::uint32_t day = 0;
    std::string_view planet;
    float magnitude = 0;
};

struct season {
    std::uint16_t year = 0;
    quern::list<sighting> sightings;
};

// clang-format off
inline constexpr auto sighting_rule = rule<"sighting", sighting>(
    field<&sighting::day>[between<1, 366>[u16le]] >>
    field<&sighting::planet>[text(u8)] >>
    field<&sighting::magnitude>[f32le]);

struct logbook {
    static constexpr auto grammar = rule<"logbook", season>(
        magic<"SKY1"> >>
        field<&season::year>[u16le] >>
        field<&season::sightings>[array(u32le)[sighting_rule]]);
};
// clang-format on

}  // namespace sky
