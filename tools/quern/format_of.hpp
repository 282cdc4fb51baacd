#pragma once

#include <span>
#include <string_view>

#include <quern/derive/dump.hpp>
#include <quern/derive/generate.hpp>
#include <quern/derive/write.hpp>
#include <quern/harness/operations.hpp>

#include "describe.hpp"
#include "format.hpp"

namespace quern::tool {

template <spec Spec>
checker validator(const options& /*given*/) {
    return [](std::string_view text, const std::string& /*file*/) { return validate<Spec>(text); };
}

template <spec Spec>
result<std::string> rewrite(std::string_view text) {
    const auto parsed = parse<Spec>(text);
    if (!parsed) return result<std::string>(parsed);
    return with_warnings(quern::write<Spec>(*parsed), parsed);
}

template <spec Spec>
constexpr format format_of(std::string_view name, std::span<const std::string_view> endings,
                           checker (*checker_for)(const options&) = validator<Spec>) {
    return {
        .name = name,
        .endings = endings,
        .checker_for = checker_for,
        .dump = [](std::string_view text, text_buffer& out) -> report {
            const auto parsed = parse<Spec>(text);
            json_writer json(out);
            if (parsed) dump_as<Spec>(json, *parsed);
            return parsed;
        },
        .rewrite = rewrite<Spec>,
        .describe = describe<Spec>,
        .generate = generate<Spec>,
        .operations_on = [](std::string_view text,
                            const options& /*given*/) { return harness::operations_on<Spec>(text); },
    };
}

template <spec Spec>
constexpr format tree_format_of(std::string_view name, std::span<const std::string_view> endings,
                                checker (*checker_for)(const options&) = validator<Spec>) {
    format made = format_of<Spec>(name, endings, checker_for);
    made.read_tree = [](std::string_view text, const limits& bounds) { return parse<Spec>(text, bounds); };
    made.write_tree = [](tree::value root) { return quern::write<Spec>(root); };
    return made;
}

template <const format& Own>
checker checker_of_codec(const options& given) {
    return atlas_checker(Own, given);
}

}  // namespace quern::tool
