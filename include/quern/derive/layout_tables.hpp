#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <quern/derive/internal/html.hpp>

namespace quern {

/// A layout as the tables that a format's document has: one for each rule.
struct layout_tables {
    /// The offset, the size, the field and its contents. The first two are empty where they vary.
    using row = std::array<std::string, 4>;
    static constexpr std::array<std::string_view, 4> headings = {"Offset", "Size", "Field", "Contents"};

    struct table {
        std::string_view name;
        std::vector<row> rows{};
    };

    std::vector<table> tables;
    /// Its magic bytes and tags.
    std::set<std::string> literals;
};

/// The tables in Markdown, lined up so that they read as plain text too.
///
///     std::print("{}", quern::markdown(quern::tables_of<quern::quake::wad>()));
[[nodiscard]] inline std::string markdown(const layout_tables& layout) {
    std::string text;
    for (const auto& [name, rows] : layout.tables) {
        std::array<std::size_t, 4> widths{};
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = layout_tables::headings[column].size();
            for (const layout_tables::row& row : rows) widths[column] = std::max(widths[column], row[column].size());
        }
        const auto add_row = [&](const auto& cells, char filler) {
            for (std::size_t column = 0; column < widths.size(); ++column) {
                text += "| ";
                for (const char byte : cells[column]) text.append(byte == '|' || byte == '<' ? "\\" : "") += byte;
                text.append(widths[column] - cells[column].size(), filler) += ' ';
            }
            text += "|\n";
        };
        text.append(text.empty() ? "**" : "\n**").append(name) += "**\n\n";
        add_row(layout_tables::headings, ' ');
        add_row(layout_tables::row{}, '-');
        for (const layout_tables::row& row : rows) add_row(row, ' ');
    }
    return text;
}

/// The tables as one self-contained HTML page.
[[nodiscard]] inline std::string tables_page(const layout_tables& layout, std::string_view title) {
    std::string body;
    const auto add_row = [&](const auto& cells, std::string_view element) {
        body += "<tr>";
        for (const auto& cell : cells) body.append(element) += detail::html_text(cell);
        body += '\n';
    };
    for (const auto& [name, rows] : layout.tables) {
        body += "<h2>" + detail::html_text(name) + "</h2>\n<table>\n";
        add_row(layout_tables::headings, "<th>");
        for (const layout_tables::row& row : rows) add_row(row, "<td>");
        body += "</table>\n";
    }
    return detail::html_page(title,
                             "table { border-collapse: collapse; }\n"
                             "th, td { border: 1px solid #888; padding: .2em .7em; text-align: left; }\n",
                             body);
}

}  // namespace quern
