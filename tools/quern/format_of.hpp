#pragma once

#include <span>
#include <string_view>

#include <quern/derive/json_writer.hpp>
#include <quern/parse.hpp>

#include "format.hpp"

namespace quern::tool {

template <spec Spec>
constexpr format format_of(std::string_view name, std::span<const std::string_view> endings) {
    return {
        .name = name,
        .endings = endings,
        .check = [](std::string_view text) { return validate<Spec>(text); },
        .dump = [](std::string_view text, text_buffer& out) -> report {
            const auto parsed = parse<Spec>(text);
            json_writer json(out);
            if (parsed) dump(json, *parsed);
            return parsed;
        },
    };
}

}  // namespace quern::tool
