#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <quern/io/compressed.hpp>
#include <quern/layout.hpp>

// A made-up format that has every kind of structure.
namespace scene {

using namespace quern::binary;

struct point {
    std::int16_t x = 0;
    float height = 0;
};

// clang-format off
inline constexpr auto point_rule = rule<"point", point>(
    field<&point::x>[between<-100, 100>[i16be]] >> padding<1> >> field<&point::height>[f32le]);

struct node {
    std::variant<std::monostate, std::uint32_t, std::string> value{};
    std::vector<node> children{};
};

struct node_layout {
    static constexpr auto grammar = rule<"node", node>(
        count_of<&node::children>[varint<std::uint16_t>] >>
        field<&node::value>[tagged(u8)[when<0>[eps] | when<1>[u32le] | when<7>[text(varint<>)]]] >>
        field<&node::children>[array(announced)[recurse<node_layout>]]);
};

struct image {
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    bool has_name = false;
    std::optional<std::string_view> name{};
    quern::byte_view pixels{};
};

constexpr int area(const image& one) { return one.width * one.height; }

inline constexpr auto image_rule = rule<"image", image>(
    bit_fields(u8)[field<&image::width>[bits<0, 3>] >> field<&image::height>[bits<3, 3>] >>
                   field<&image::has_name>[bits<7, 1, bool>]] >>
    only_if<&image::has_name>[field<&image::name>[nul_ended_text]] >>
    field<&image::pixels>[bytes(from<area>)]);

struct file {
    quern::view_of<point_rule> points{};
    quern::list<std::uint8_t> path{};
    quern::list<image> images{};
    node root{};
    std::string_view remark{};
};

inline constexpr auto file_rule = rule<"scene", file>(
    magic<"SCN1"> >>
    offset_of<&file::remark>[u32le] >>
    field<&file::points>[array(at_least<1>[u16le])[point_rule]] >>
    field<&file::path>[array(u8)[index_into<&file::points>[u8]]] >>
    field<&file::images>[sized(u32be)[*image_rule]] >>
    zlib[field<&file::root>[recurse<node_layout>]] >>
    at_offset<&file::remark>[field<&file::remark>[text(u8)]]);
// clang-format on

using spec = quern::spec_of<file_rule>;

}  // namespace scene
