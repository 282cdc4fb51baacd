#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <quern/derive/json_writer.hpp>
#include <quern/quake/document.hpp>

// A map as JSON. The numbers of a face or a patch come in the file's order.
namespace quern::quake {

inline void dump(json_writer& out, const face& one) {
    const auto part = [&](std::string_view name, const auto& numbers) {
        if (numbers) out.key(name).value(*numbers);
    };
    out.begin_object();
    part("points", one.points());
    part("plane", one.plane());
    part("matrix", one.matrix());
    out.key("texture").value(one.texture);
    part("axes", one.axes());
    part("offset", one.offset());
    part("rotation", one.rotation());
    part("scale", one.scale());
    if (!one.tail().empty()) out.key("tail").value(one.tail());
    if (one.quark != quark_mark::none) out.key("quark").value(one.quark == quark_mark::tx1 ? "TX1" : "TX2");
    out.end_object();
}

inline void dump(json_writer& out, const patch& one) {
    out.begin_object().key("texture").value(one.texture).key("header").value(one.header).key("rows").begin_array();
    for (const patch_row& row : one.rows()) {
        out.begin_array();
        for (const auto& [at, on_texture] : row)
            out.value(std::array{at[0], at[1], at[2], on_texture[0], on_texture[1]});
        out.end_array();
    }
    out.end_array().end_object();
}

inline void dump(json_writer& out, const entity& one) {
    out.begin_object().key("properties").begin_array();
    for (const property& pair : one.properties()) out.value(std::array{pair.key, pair.value});
    out.end_array().key("brushes").begin_array();
    for (const brush& solid : one.brushes()) {
        out.begin_object().key("faces").begin_array();
        for (const face& side : solid.faces()) dump(out, side);
        out.end_array().end_object();
    }
    out.end_array().key("patches").begin_array();
    for (const patch& surface : one.patches()) dump(out, surface);
    out.end_array().end_object();
}

inline void dump(json_writer& out, const document& whole) {
    out.begin_object();
    if (whole.version) out.key("version").value(*whole.version);
    out.key("entities").begin_array();
    for (const entity& one : whole.entities()) dump(out, one);
    out.end_array().end_object();
}

}  // namespace quern::quake
