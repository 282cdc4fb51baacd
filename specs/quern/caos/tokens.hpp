#pragma once

#include <cstdint>
#include <string_view>

#include <quern/grammar.hpp>

namespace quern::caos {

enum class token_kind : std::uint8_t {
    word,
    integer,
    real,
    string,
    comparison,
    /// `and` or `or`
    conjunction,
    opening_bracket,
    closing_bracket,
    // Each mistake is a token, so that a checker can report it in its turn and go on.
    bad_number,
    bad_character,
    bad_string,
    unclosed_string,
};

struct token {
    token_kind kind = token_kind::word;
    std::string_view text;
};

namespace token_syntax {

template <token_kind Kind>
constexpr auto as(const expression auto& spelling) {
    return field<&token::text>[raw[spelling]] >> field<&token::kind>[constant<Kind>];
}

inline constexpr byte_set blanks = ascii::space | byte_set("\v\f");
inline constexpr byte_set word_ends = blanks | byte_set("=<>");
inline constexpr auto word_end = &(one_of<word_ends> | eoi);

inline constexpr auto digits = run_of<ascii::digit>;
inline constexpr auto decimal = ("-"_t >> -digits) | digits;
inline constexpr auto fraction = "."_t >> -digits;
inline constexpr auto binary_digit = one_of<byte_set("01")>;
inline constexpr auto binary_number = "%"_t >> -times<1, 31>[binary_digit] >> !binary_digit;

inline constexpr byte_set plain = ~(ascii::control | byte_set("\x7F\\"));
inline constexpr auto escape = "\\"_t >> one_of<byte_set("nrt0\"'\\")>;
inline constexpr auto character = "'"_t >> (one_of<plain - byte_set("'")> | escape) >> "'"_t;
inline constexpr auto string = "\""_t >> *(run_of<plain - byte_set("\"")> | escape) >> "\""_t;
inline constexpr auto any_string = "\""_t >> *(run_of<~byte_set("\"\\\r\n")> | ("\\"_t >> -one_of<~ascii::line_break>));

inline constexpr auto comparison = "="_t | "<>"_t | "<="_t | ">="_t | "<"_t | ">"_t |
                                   (("eq"_ikw | "ne"_ikw | "lt"_ikw | "gt"_ikw | "le"_ikw | "ge"_ikw) >> word_end);

// clang-format off
inline constexpr auto any_token =
    as<token_kind::integer>((decimal >> !"."_t) | binary_number | character) |
    as<token_kind::real>(-decimal >> fraction >> !"."_t) |
    as<token_kind::bad_number>(word<ascii::digit | byte_set("-.%"), ascii::digit | byte_set(".")>) |
    as<token_kind::bad_character>(word<byte_set("'"), ~blanks>) |
    as<token_kind::string>(string) |
    as<token_kind::bad_string>(any_string >> "\""_t) |
    as<token_kind::unclosed_string>(any_string) |
    as<token_kind::opening_bracket>("["_t) |
    as<token_kind::closing_bracket>("]"_t) |
    as<token_kind::comparison>(comparison) |
    as<token_kind::conjunction>(("and"_ikw | "or"_ikw) >> word_end) |
    as<token_kind::word>(word<~(word_ends | byte_set("*")), ~word_ends>);
// clang-format on

inline constexpr auto token_rule = rule<"token", token>(new_line[lexeme[any_token]]);

}  // namespace token_syntax

/// The tokens of a CAOS script. Which of them belong together can only be told with a table; see `check_script`.
struct tokens {
    static constexpr auto grammar =
        rule<"script", list<token>>(skip(one_of<token_syntax::blanks> | line_comment<"*">)[*token_syntax::token_rule]);
};

}  // namespace quern::caos
