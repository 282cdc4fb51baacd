#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <quern/core/diagnostic.hpp>
#include <quern/core/printable.hpp>

namespace quern::detail {

constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

// A tab becomes one space, so that the caret lines up whatever the terminal's tab stops.
QUERN_COLD inline std::string shown_in_excerpt(std::string_view text) {
    std::string flat(text);
    std::replace(flat.begin(), flat.end(), '\t', ' ');
    return printable(flat);
}

// Looks at a bounded part of the line only: a file of one long line may have a thousand warnings.
QUERN_COLD inline void add_excerpt(diagnostic& problem, std::string_view source) {
    constexpr std::size_t most_before = 60;
    constexpr std::size_t most_after = 40;
    const std::size_t width = std::min(problem.column - 1, most_before);
    std::string_view before = source.substr(problem.offset - width, width);
    const bool cut_before = width < problem.column - 1;
    while (cut_before && !before.empty() && continues_character(before.front())) before.remove_prefix(1);
    if (before.ends_with('\r')) before.remove_suffix(1);

    std::string_view after = source.substr(problem.offset, most_after + 1);
    after = after.substr(0, after.find_first_of("\r\n"));
    const bool cut_after = after.size() > most_after;
    if (cut_after) {
        while (after.size() > 1 && continues_character(after.back())) after.remove_suffix(1);
        after.remove_suffix(1);
    }

    const std::string left = (cut_before ? "..." : "") + shown_in_excerpt(before);
    problem.caret =
        left.size() - static_cast<std::size_t>(std::count_if(left.begin(), left.end(), continues_character));
    problem.excerpt = left + shown_in_excerpt(after) + (cut_after ? "..." : "");
}

}  // namespace quern::detail
