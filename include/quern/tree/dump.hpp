#pragma once

#include <cstdint>
#include <string>

#include <quern/derive/json_writer.hpp>
#include <quern/tree/walk.hpp>

namespace quern::tree {
namespace detail {

inline void dump_scalar(json_writer& out, value scalar, std::string& scratch) {
    if (const auto text = scalar.get<escaped_text>()) {
        out.value(text->view(scratch));
    } else if (const auto integer = scalar.get<std::int64_t>()) {
        out.value(*integer);
    } else if (const auto large = scalar.get<std::uint64_t>()) {
        out.value(*large);
    } else if (const auto real = scalar.get<double>()) {
        out.value(*real);
    } else if (const auto truth = scalar.get<bool>()) {
        out.value(*truth);
    } else {
        out.value(nullptr);
    }
}

}  // namespace detail

/// Writes a value as JSON. A tuple is `{"tuple": [...]}`, and a call `{"call": name, "args": [...], "kw": {...}}`.
inline void dump(json_writer& out, value root) {
    std::string scratch;
    walk(
        root,
        [&](const step& next) {
            if (next.key) out.key(next.key->view(scratch));
            if (next.is_keywords) out.end_array().key("kw");
            switch (next.value.kind()) {
                case kind::map:
                    out.begin_object();
                    break;
                case kind::list:
                    out.begin_array();
                    break;
                case kind::tuple:
                    out.begin_object().key("tuple").begin_array();
                    break;
                case kind::call:
                    out.begin_object().key("call").value(next.value.name().view(scratch)).key("args").begin_array();
                    break;
                default:
                    detail::dump_scalar(out, next.value, scratch);
            }
        },
        [&](value container) {
            if (container.kind() == kind::list || container.kind() == kind::tuple) out.end_array();
            if (container.kind() != kind::list) out.end_object();
        });
}

}  // namespace quern::tree
