#pragma once

#include <set>
#include <string>

#include <quern/core/printable.hpp>
#include <quern/derive/layout_tables.hpp>
#include <quern/derive/term.hpp>

namespace quern {

/// A dictionary of these words for libFuzzer or AFL++.
[[nodiscard]] inline std::string dictionary(const std::set<std::string>& words) {
    // libFuzzer refuses an empty file.
    std::string text = "# The tokens of the grammar.\n";
    for (const std::string& word : words) {
        text += '"';
        for (const char byte : word) {
            if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') {
                text += byte;
            } else {
                detail::append_hex(text += "\\x", byte);
            }
        }
        text += "\"\n";
    }
    return text;
}

/// That of a grammar's literals, comment marks and escapes, and numbers at the edges.
[[nodiscard]] inline std::string dictionary(const term& root) {
    std::set<std::string> words;
    for (const term* one : terms_in(root, true)) {
        if (one->kind == term::form::literal) words.emplace(one->text);
        if (one->kind != term::form::token) continue;
        const detail::token_notes notes = one->notes();
        words.insert(notes.words.begin(), notes.words.end());
    }
    return dictionary(words);
}

/// That of a layout's magic bytes and tags, and integers at the edges.
[[nodiscard]] inline std::string dictionary(const layout_tables& layout) {
    std::set<std::string> words = layout.literals;
    for (const char* edge : {"\xFF\xFF\xFF\xFF", "\xFF\xFF\xFF\x7F", "\x7F\xFF\xFF\xFF"}) words.emplace(edge);
    return dictionary(words);
}

}  // namespace quern
