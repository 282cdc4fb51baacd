#pragma once

#include <cstdint>
#include <string_view>

#include <quern/layout.hpp>

// Quake's PAK archive.
namespace pak {
using namespace quern::binary;

struct entry {
    std::string_view name;
    quern::byte_view data;
};
struct archive {
    quern::list<entry> entries;
};

// The header has the directory's length in bytes. An entry takes 64, so the count is all but its lowest six bits.
inline constexpr auto directory_length =
    bit_fields(u32le)[omit[exactly<0>[bits<0, 6>]] >> count_of<&archive::entries>[bits<6, 26>]];

// clang-format off
inline constexpr auto entry_rule = rule<"entry", entry>(
    field<&entry::name>[padded_text<56>] >>
    offset_of<&entry::data>[u32le] >>
    count_of<&entry::data>[u32le] >>
    at_offset<&entry::data>[field<&entry::data>[bytes(announced)]]);

struct file {
    static constexpr auto grammar = rule<"archive", archive>(
        magic<"PACK"> >>
        offset_of<&archive::entries>[u32le] >>
        directory_length >>
        at_offset<&archive::entries>[field<&archive::entries>[array(announced)[entry_rule]]]);
};
// clang-format on

}  // namespace pak
