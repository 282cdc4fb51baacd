#pragma once

#include <string>

#include <quern/atlas/hierarchy.hpp>
#include <quern/core/nearest.hpp>

namespace quern::atlas::detail {

using quern::detail::quoted_briefly;

inline escaped_text text_of(tree::value string) {
    return string.get<escaped_text>().value_or(escaped_text{});
}

inline std::string suggestion(const hierarchy& types, const std::string& wrong) {
    nearest_name guess(wrong);
    for (const definition& known : types.definitions()) guess.offer(known.id);
    return guess.hint();
}

}  // namespace quern::atlas::detail
