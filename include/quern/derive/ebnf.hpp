#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <quern/derive/internal/productions.hpp>

namespace quern {
namespace detail {

// Breaks at the spaces between tokens, and puts `indent` spaces before each further line.
inline std::string wrapped(std::string_view text, std::size_t indent) {
    constexpr std::size_t width = 110;
    std::string lines;
    std::size_t column = indent;
    while (!text.empty()) {
        std::size_t length = 0;
        while (length < text.size() && text[length] != ' ') {
            const std::string_view rest = text.substr(length);
            const std::string_view closer = rest.starts_with("/*")              ? "*/"
                                            : rest[0] == '['                    ? "]"
                                            : rest[0] == '"' || rest[0] == '\'' ? rest.substr(0, 1)
                                                                                : "";
            length += closer.empty() ? 1 : std::min(rest.find(closer, 1), rest.size()) + closer.size();
        }
        const std::string_view token = text.substr(0, length);
        if (!lines.empty()) {
            const bool fits = column + 1 + token.size() <= width;
            lines += fits ? " " : "\n" + std::string(indent, ' ');
            column = fits ? column + 1 : indent;
        }
        lines += token;
        column += token.size();
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return lines;
}

}  // namespace detail

/// A grammar in the EBNF of the XML specification, except that a choice takes the first branch that matches. What that
/// notation cannot say is in comments: look-ahead, and what is skipped between tokens.
///
///     std::print("{}", quern::ebnf(quern::model_of<quern::json::text>()));
[[nodiscard]] inline std::string ebnf(const term& root) {
    const detail::production_list productions(root);
    std::size_t name_width = 0;
    for (const detail::production& one : productions.all()) name_width = std::max(name_width, one.name.size());
    std::string text;
    for (const detail::production& one : productions.all()) {
        text += one.name + std::string(name_width - one.name.size(), ' ') + " ::= ";
        text += detail::wrapped(to_ebnf(one.body), name_width + 5) + '\n';
    }
    return text;
}

}  // namespace quern
