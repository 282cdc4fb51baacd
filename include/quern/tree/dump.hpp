#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <quern/derive/json_writer.hpp>
#include <quern/tree/value.hpp>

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

/// Writes a value as JSON. It does not recurse, so any depth is safe.
inline void dump(json_writer& out, value root) {
    struct level {
        children<value>::iterator next;
        std::size_t left;
        bool is_map;
    };
    std::vector<level> open;
    std::string scratch;
    const auto begin = [&](value item) {
        const cell& first = item.cells().front();
        if (!first.is_container()) return detail::dump_scalar(out, item, scratch);
        const bool is_map = item.kind() == kind::map;
        is_map ? out.begin_object() : out.begin_array();
        open.push_back({children<value>(first).begin(), item.size(), is_map});
    };
    begin(root);
    while (!open.empty()) {
        level& top = open.back();
        if (top.left-- == 0) {
            top.is_map ? out.end_object() : out.end_array();
            open.pop_back();
            continue;
        }
        if (top.is_map) out.key((*top.next++).get<escaped_text>().value_or(escaped_text{}).view(scratch));
        begin(*top.next++);
    }
}

}  // namespace quern::tree
