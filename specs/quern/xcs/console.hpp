#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <quern/xcs/interpreter.hpp>
#include <quern/xcs/tokens.hpp>

// What a console needs while its user types.
namespace quern::xcs {

/// False if the only fault of `text` is that it stops short: in a list, a string or a comment, or after `=` or a comma.
/// Then add the next line to it.
[[nodiscard]] inline bool is_complete(std::string_view text) {
    const report problems = parse<script>(text);
    if (problems.error_count() != 1) return true;
    const diagnostic& error = *std::ranges::find(problems.diagnostics(), severity::error, &diagnostic::severity);
    const bool is_at_end = text.find_first_not_of(" \t\r\n", error.offset) == std::string_view::npos;
    return error.code != "unclosed" && !is_at_end;
}

struct completion {
    /// Where the word starts that a candidate would replace.
    std::size_t start = 0;
    /// Sorted.
    std::vector<std::string> candidates{};
};

/// For the text before the cursor: variables after `$`, and commands too at the start of a statement or after `help`.
[[nodiscard]] inline completion complete(const interpreter& console, std::string_view typed) {
    // With one more letter, the last token is the word at the cursor, unless that is in a string or a comment.
    const std::string longer = std::string(typed) + 'x';
    const result<list<std::string_view>> parsed = parse<tokens>(longer);
    const std::span<const std::string_view> all(*parsed);
    if (!parsed || all.empty() || &all.back().back() != &longer.back()) return {typed.size()};
    const auto before = [all](std::size_t steps) { return steps < all.size() ? all[all.size() - 1 - steps] : ";"; };

    completion found{longer.size() - all.back().size()};
    const auto offer = [&](std::string_view name) {
        if (name.starts_with(typed.substr(found.start))) found.candidates.emplace_back(name);
    };
    const bool takes_any_name = before(1) == ";" || (before(1) == "help" && before(2) == ";");
    if (takes_any_name) std::ranges::for_each(console.command_names(), offer);
    if (takes_any_name || typed.substr(0, found.start).ends_with('$'))
        std::ranges::for_each(console.variables(), offer, &variable::name);
    std::ranges::sort(found.candidates);
    found.candidates.erase(std::unique(found.candidates.begin(), found.candidates.end()), found.candidates.end());
    return found;
}

}  // namespace quern::xcs
