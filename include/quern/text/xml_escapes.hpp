#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <quern/text/escapes.hpp>

namespace quern {

/// XML's five entities and its numeric references. In an element's content, also CDATA sections and comments.
template <bool IsContent>
struct xml_escapes {
    static constexpr byte_set starts = byte_set(IsContent ? "&<" : "&");
    // Any other XML parser would change a raw CR, and in an attribute a tab or a line feed too.
    static constexpr byte_set written = (byte_set("&<>") | ascii::control) - byte_set(IsContent ? "\t\n" : "");
    static constexpr std::string_view definition =
        IsContent
            ? R"("&" ("lt" | "gt" | "amp" | "quot" | "apos" | "#" [0-9]+ | "#x" [0-9A-Fa-f]+) ";" /* or CDATA, or a comment */)"
            : R"("&" ("lt" | "gt" | "amp" | "quot" | "apos" | "#" [0-9]+ | "#x" [0-9A-Fa-f]+) ";")";

    QUERN_INLINE static escape read(std::string_view text) {
        if (text[0] == '&') return read_reference(text);
        return text.size() > 1 && text[1] != '!' ? escape{} : read_section(text);
    }

    static std::string spell(char byte) {
        const auto named = std::ranges::find(entities, byte, &entity::second);
        return named != entities.end() ? std::string(named->first)
                                       : "&#" + std::to_string(static_cast<unsigned char>(byte)) + ';';
    }

private:
    using entity = std::pair<std::string_view, char>;
    static constexpr std::array<entity, 5> entities = {
        {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&apos;", '\''}}};

    static escape read_reference(std::string_view text) {
        for (const auto& [name, byte] : entities) {
            if (text.starts_with(name)) return escape::of_byte(name.size(), byte);
            if (name.starts_with(text)) return escape::cut();
        }
        if (text[1] != '#') return {.problem = "this is none of XML's five entities; a lone & is written &amp;"};
        const bool is_hex = text.substr(2).starts_with('x');
        const char* const end = text.data() + text.size();
        std::uint32_t code_point = 0;
        const auto [stop, error] = std::from_chars(text.data() + (is_hex ? 3 : 2), end, code_point, is_hex ? 16 : 10);
        if (stop == end) return escape::cut();
        if (error != std::errc{} || *stop != ';') return {.problem = "this is no numeric reference"};
        return escape::of_character(static_cast<std::size_t>(stop + 1 - text.data()), code_point);
    }

    static escape read_section(std::string_view text) {
        const bool is_comment = text.starts_with("<!-");
        const std::string_view opener = is_comment ? "<!--" : "<![CDATA[";
        if (!text.starts_with(opener)) return opener.starts_with(text) ? escape::cut() : escape{};
        const std::size_t close = text.find(is_comment ? "-->" : "]]>", opener.size());
        if (close == std::string_view::npos) return escape::cut();
        return {close + 3, is_comment ? "" : text.substr(opener.size(), close - opener.size())};
    }
};

}  // namespace quern
