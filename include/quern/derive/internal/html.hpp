#pragma once

#include <string>
#include <string_view>

#include <quern/core/byte_set.hpp>
#include <quern/core/printable.hpp>

namespace quern::detail {

inline std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char byte : printable(text)) {
        escaped += byte_set("<>&\"'").contains(byte) ? "&#" + std::to_string(byte) + ";" : std::string(1, byte);
    }
    return escaped;
}

inline constexpr std::string_view page_style = R"(
:root { color-scheme: light dark; --ink: #222; --paper: #fff; }
@media (prefers-color-scheme: dark) { :root { --ink: #ddd; --paper: #16181c; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 1040px;
       margin: 2em auto; padding: 0 1em; }
h2 { font: bold 16px monospace; margin: 2em 0 .3em; }
)";

inline std::string html_page(std::string_view title, std::string_view style, const std::string& body) {
    const std::string heading = html_text(title);
    return "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
           "<meta name='viewport' content='width=device-width'>\n<title>" +
           heading + "</title>\n<style>" + std::string(page_style).append(style) + "</style>\n<h1>" + heading +
           "</h1>\n" + body + "</html>\n";
}

}  // namespace quern::detail
