#pragma once

#include <span>
#include <string_view>

#include <quern/derive/generate.hpp>
#include <quern/derive/json_writer.hpp>
#include <quern/derive/write.hpp>
#include <quern/harness/operations.hpp>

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
        .rewrite =
            [](std::string_view text) {
                const auto parsed = parse<Spec>(text);
                if (!parsed) return result<std::string>(parsed);
                result<std::string> written = write<Spec>(*parsed);
                return written ? result<std::string>(parsed, std::move(*written), {}, {}) : std::move(written);
            },
        .model = model_of<Spec>,
        .generate = generate<Spec>,
        .operations_on = harness::operations_on<Spec>,
    };
}

}  // namespace quern::tool
