#pragma once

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
        size_of<&archive::entries>[u32le] >>
        at_offset<&archive::entries>[with_size<&archive::entries>[field<&archive::entries>[*entry_rule]]]);
};
// clang-format on

}  // namespace pak
