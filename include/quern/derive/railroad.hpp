#pragma once

#include <string>
#include <string_view>

#include <quern/derive/internal/diagram.hpp>
#include <quern/derive/internal/productions.hpp>

namespace quern {
namespace detail {

inline constexpr std::string_view railroad_style = R"(
:root { --literal: #ffe9b8; --name: #d8e9ff; --bytes: #e2f3dc; }
@media (prefers-color-scheme: dark) { :root { --literal: #5c4714; --name: #1f3a5f; --bytes: #27452a; } }
nav a { margin-right: .6em; }
section { overflow-x: auto; }
section:target h2 { background: var(--literal); }
pre { white-space: pre-wrap; opacity: .7; margin: 0; }
path, rect { fill: none; stroke: var(--ink); stroke-width: 1.3; }
circle, text { fill: var(--ink); }
text { font: 13px monospace; text-anchor: middle; white-space: pre; }
.note { font: italic 11px monospace; text-anchor: start; }
.literal { fill: var(--literal); }
.name { fill: var(--name); }
.bytes { fill: var(--bytes); }
.remark, .scope { stroke-dasharray: 3 3; stroke-width: .7; }
)";

inline std::string picture_of(const production& one) {
    constexpr int room = 980;
    constexpr int margin = 16;
    const diagram body = draw(one.body, room);
    const int end = body.width + 2 * margin;
    diagram framed;
    framed.write("<svg role='img' aria-label='", one.name, "' width='", end + 4, "' height='",
                 body.above + body.below + 16, "'>");
    framed.write("<g transform='translate(0 ", body.above + 8, ")'><circle cx='4' r='4'/><circle cx='", end, "' cy='",
                 body.exit, "' r='4'/>");
    framed.line(4, margin, 0);
    framed.place(body, margin, 0);
    framed.line(margin + body.width, end, body.exit);
    return framed.svg + "</g></svg>";
}

}  // namespace detail

/// One HTML page with a railroad diagram for each rule. It has no script, and refers to nothing outside itself.
[[nodiscard]] inline std::string railroad_page(const term& root, std::string_view title) {
    const detail::production_list productions(root);
    std::string page =
        "<p>Round boxes are literal text, and a choice takes the first branch that matches. "
        "A dashed frame says what is skipped inside it, or looks ahead without reading.</p>\n<nav>\n";
    for (const detail::production& one : productions.all())
        page += "<a href='#" + one.name + "'>" + one.name + "</a>\n";
    page += "</nav>\n";
    for (const detail::production& one : productions.all()) {
        page += "<section id='" + one.name + "'><h2>" + one.name + "</h2>\n" + detail::picture_of(one) + "\n<pre>" +
                detail::html_text(to_ebnf(one.body)) + "</pre></section>\n";
    }
    return detail::html_page(title, detail::railroad_style, page);
}

}  // namespace quern
