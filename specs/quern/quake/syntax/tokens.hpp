#pragma once

#include <quern/grammar.hpp>

// The tokens of a map file.
namespace quern::quake::syntax {

// Control bytes are blank, so a trailing NUL or Ctrl-Z is harmless.
inline constexpr byte_set blanks = byte_set::range(0, ' ');
inline constexpr auto gap = omit[run_of<ascii::blank, "blank">];

// A texture's name may start with `#` or `;`.
inline constexpr auto before_texture = one_of<blanks> | line_comment<"//"> | block_comment<"/*", "*/">;
inline constexpr auto between_tokens = before_texture | line_comment<";"> | line_comment<"#">;

// Only a blank, a bracket or a comment may touch a number, so `1.#QNAN` is not a number and then a comment.
// Old compilers cannot read an exponent.
inline constexpr number_syntax number_rules = {.not_before = ~(blanks | byte_set("()[]{}/;")),
                                               .writes_exponent = false};
inline constexpr auto number = real<double, number_rules>;

template <std::size_t Count>
inline constexpr auto in_parentheses = "("_t > times<Count>[expect[number]] > ")"_t;

// A string may span lines. But then, if a word touches its closing quote, that quote opens the next string.
inline constexpr auto string_end = &(one_of<blanks | byte_set("\"{}/;#")> | eoi);
inline constexpr auto rest_of_line = -omit[run_of<~ascii::line_break, "comment">];

constexpr auto string_of(const expression auto& piece) {
    const auto on_one_line = "\""_t >> raw[*piece] >> "\""_t;
    const auto on_several = "\""_t >> raw[*(piece | eol)] >> "\""_t >> string_end;
    return on_one_line | on_several | mistake<"this string is not closed">["\""_t >> raw[rest_of_line]];
}

// Nothing is unescaped: `d:\tex\new` is a path. `\"` stays in the string, unless it is a path's last backslash.
inline constexpr auto inner_quote = "\\\""_t >> !(-gap >> (eol | "}"_t | eoi));
inline constexpr auto string_piece = run_of<~byte_set("\"\\\r\n")> | "\\\\"_t | inner_quote | "\\"_t;
constexpr bool ends_in_backslash(std::string_view quoted_text) {
    return quoted_text.ends_with("\\\"");
}
inline constexpr auto string = rule<"string">(end_line_if<ends_in_backslash>[lexeme[string_of(string_piece)]]);

inline constexpr byte_set bare_word_bytes = ~(blanks | byte_set("\"{}"));
inline constexpr auto bare = word<bare_word_bytes - byte_set("()"), bare_word_bytes, "bare word">;
inline constexpr auto bare_word =
    lexeme[bare >> !"\""_t] | mistake<"a quote is missing before this">[lexeme[bare >> "\""_t]];

inline constexpr auto bare_texture = word<~(blanks | byte_set("\"")), ~blanks, "name">;

constexpr auto texture_of(const expression auto& spellings) {
    return skip(before_texture)[rule<"texture">(spellings)];
}

// The writer takes the first spelling that fits, and Doom 3 wants quotes.
inline constexpr auto texture = texture_of(bare_texture | string);
inline constexpr auto quoted_texture = texture_of(string | bare_texture);

}  // namespace quern::quake::syntax
