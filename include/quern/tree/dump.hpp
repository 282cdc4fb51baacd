#pragma once

#include <cstdint>
#include <string>

#include <quern/derive/json_writer.hpp>
#include <quern/tree/walk.hpp>

namespace quern::tree {
namespace detail {

QUERN_INLINE void dump_scalar(json_batch& out, value scalar, std::string& scratch) {
    const cell& held = scalar.cells().front();
    if (held.kind == kind::string) {
        out.value(scalar.get<escaped_text>().value_or(escaped_text{}).view(scratch));
    } else if (held.kind == kind::integer) {
        held.is_unsigned ? out.value(static_cast<std::uint64_t>(held.integer)) : out.value(held.integer);
    } else if (held.kind == kind::real) {
        out.value(held.real);
    } else {
        held.kind == kind::boolean ? out.value(held.integer != 0) : out.value(nullptr);
    }
}

QUERN_INLINE void dump_cells(json_batch& out, value root) {
    std::string scratch;
    walk(
        root,
        [&](const step& next) QUERN_INLINE_LAMBDA {
            if (next.key) out.key(next.key->view(scratch));
            if (next.is_keywords) out.end_array().key<"kw">();
            switch (next.value.kind()) {
                case kind::map:
                    out.begin_object();
                    break;
                case kind::list:
                    out.begin_array();
                    break;
                case kind::tuple:
                    out.begin_object().key<"tuple">().begin_array();
                    break;
                case kind::call:
                    out.begin_object().key<"call">().value(next.value.name().view(scratch)).key<"args">().begin_array();
                    break;
                default:
                    dump_scalar(out, next.value, scratch);
            }
        },
        [&](value container) QUERN_INLINE_LAMBDA {
            if (container.kind() == kind::list || container.kind() == kind::tuple) out.end_array();
            if (container.kind() != kind::list) out.end_object();
        });
}

}  // namespace detail

/// Writes a value as JSON. A tuple is `{"tuple": [...]}`, and a call `{"call": name, "args": [...], "kw": {...}}`.
inline void dump(json_writer& out, value root) {
    out.batch([root](json_batch& inner) QUERN_INLINE_LAMBDA { detail::dump_cells(inner, root); });
}

}  // namespace quern::tree
