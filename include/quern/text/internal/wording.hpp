#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/byte_set.hpp>
#include <quern/core/excerpt.hpp>
#include <quern/core/printable.hpp>
#include <quern/text/internal/expectation.hpp>

// The words of a syntax error.
namespace quern::detail {

QUERN_COLD inline std::string in_quotes(std::string_view text) {
    return text == "'" ? "\"'\"" : "'" + printable(text) + "'";
}

QUERN_COLD inline std::vector<std::string> spell(std::span<const expectation* const> wanted) {
    std::vector<std::string> spelled;
    for (const expectation* one : wanted) {
        for (const label& name : one->labels) {
            std::string text = name.is_literal ? in_quotes(name.text) : std::string(name.text);
            if (!std::ranges::contains(spelled, text)) spelled.push_back(std::move(text));
        }
    }
    return spelled;
}

// What a reader would call the token at the start of `rest`.
QUERN_COLD inline std::string name_next_token(std::string_view rest) {
    constexpr byte_set delimiters = byte_set("()[]{},:;=\"' ") | ascii::control;
    constexpr std::size_t longest = 24;
    if (rest.empty()) return "end of input";
    if (ascii::line_break.contains(rest.front())) return "end of line";
    std::size_t length = 1;
    if (delimiters.contains(rest.front())) return in_quotes(rest.substr(0, 1));
    while (length < rest.size() && !delimiters.contains(rest[length])) {
        if (length >= longest + (continues_character(rest[length]) ? 3 : 0)) {
            return in_quotes(std::string(rest.substr(0, length)) + "...");
        }
        ++length;
    }
    return in_quotes(rest.substr(0, length));
}

// "a, b or c"
QUERN_COLD inline std::string one_of_these(std::span<const std::string> names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i)
        text += (i == 0 ? "" : i + 1 == names.size() ? " or " : ", ") + names[i];
    return text;
}

QUERN_COLD inline std::string syntax_message(std::span<const std::string> expected, std::string_view rule,
                                             const std::string& found) {
    const std::string in_rule = rule.empty() ? "" : " in " + std::string(rule);
    if (expected.empty()) return "unexpected " + found + in_rule;
    return "expected " + one_of_these(expected) + in_rule + ", found " + found;
}

}  // namespace quern::detail
