#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/printable.hpp>

namespace quern {

enum class severity : std::uint8_t { warning, error };

[[nodiscard]] constexpr std::string_view to_string(severity level) {
    return level == severity::error ? "error" : "warning";
}

/// One problem in an input. It owns its text, so it may outlive the input.
struct diagnostic {
    quern::severity severity = severity::error;
    /// A stable name for the kind of problem, such as `syntax` or `out-of-range`.
    std::string code{};
    std::string message{};
    /// In bytes from 0.
    std::size_t offset = 0;
    /// From 1, the column in bytes. Both are 0 in binary data, and for a problem with the input as a whole.
    std::size_t line = 0;
    std::size_t column = 0;
    /// The named rule that was being read, and for a syntax error all that would have fitted.
    std::string rule{};
    std::vector<std::string> expected{};
    /// The line, trimmed and made printable, and how many of its characters come before the problem.
    std::string excerpt{};
    std::size_t caret = 0;
    /// In a binary layout: the field, as in `groups[3].commands[17].name`, and what the offset counts in.
    std::string path{};
    bool is_in_inflated_data = false;
    /// If it is not in the input itself, but in another that this one names.
    std::string file{};

    friend bool operator==(const diagnostic&, const diagnostic&) = default;
};

enum class colours : std::uint8_t { none, terminal };

/// `file:line:column: error: message`, then the excerpt and a caret. Every line ends with a line break.
[[nodiscard]] inline std::string to_string(const diagnostic& problem, std::string_view file,
                                           colours style = colours::none) {
    const auto painted = [style](const char* code, const std::string& part) {
        return style == colours::none ? part : code + part + "\x1B[0m";
    };
    const char* const hue = problem.severity == severity::error ? "\x1B[1;31m" : "\x1B[1;35m";
    std::string where = printable(problem.file.empty() ? file : problem.file);
    if (problem.line != 0) where += ':' + std::to_string(problem.line) + ':' + std::to_string(problem.column);
    std::string text = painted("\x1B[1m", where + ':') + ' ' +
                       painted(hue, std::string(to_string(problem.severity)) + ':') + ' ' + printable(problem.message);
    // That is what turns a warning off.
    if (problem.severity == severity::warning) text += " [" + printable(problem.code) + ']';
    text += '\n';
    if (!problem.excerpt.empty())
        text += "    " + problem.excerpt + "\n    " + std::string(problem.caret, ' ') + painted(hue, "^") + '\n';
    return text;
}

}  // namespace quern
