#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <quern/derive/json_writer.hpp>
#include <quern/quake/document.hpp>

// A map as JSON. The numbers of a face or a patch come in the file's order.
namespace quern::quake {

namespace detail {

template <fixed_string Name>
void dump_part(json_writer& out, const auto& numbers) {
    if (numbers) out.key<Name>().value(*numbers);
}

}  // namespace detail

inline void dump(json_writer& out, const face& one) {
    out.begin_object();
    detail::dump_part<"points">(out, one.points());
    detail::dump_part<"plane">(out, one.plane());
    detail::dump_part<"matrix">(out, one.matrix());
    out.key<"texture">().value(one.texture);
    detail::dump_part<"axes">(out, one.axes());
    detail::dump_part<"offset">(out, one.offset());
    detail::dump_part<"rotation">(out, one.rotation());
    detail::dump_part<"scale">(out, one.scale());
    if (!one.tail().empty()) out.key<"tail">().value(one.tail());
    if (one.quark != quark_mark::none) out.key<"quark">().value(one.quark == quark_mark::tx1 ? "TX1" : "TX2");
    out.end_object();
}

inline void dump(json_writer& out, const patch& one) {
    out.begin_object()
        .key<"texture">()
        .value(one.texture)
        .key<"header">()
        .value(one.header)
        .key<"rows">()
        .begin_array();
    for (const patch_row& row : one.rows()) {
        out.begin_array();
        for (const auto& [at, on_texture] : row)
            out.value(std::array{at[0], at[1], at[2], on_texture[0], on_texture[1]});
        out.end_array();
    }
    out.end_array().end_object();
}

inline void dump(json_writer& out, const entity& one) {
    out.begin_object().key<"properties">().begin_array();
    for (const property& pair : one.properties()) out.value(std::array{pair.key, pair.value});
    out.end_array().key<"brushes">().begin_array();
    for (const brush& solid : one.brushes()) {
        out.begin_object().key<"faces">().begin_array();
        for (const face& side : solid.faces()) dump(out, side);
        out.end_array().end_object();
    }
    out.end_array().key<"patches">().begin_array();
    for (const patch& surface : one.patches()) dump(out, surface);
    out.end_array().end_object();
}

inline void dump(json_writer& out, const document& whole) {
    out.begin_object();
    if (whole.version) out.key<"version">().value(*whole.version);
    out.key<"entities">().begin_array();
    for (const entity& one : whole.entities()) dump(out, one);
    out.end_array().end_object();
}

}  // namespace quern::quake
