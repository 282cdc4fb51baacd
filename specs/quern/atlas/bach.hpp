#pragma once

#include <string_view>

#include <quern/atlas/greeting.hpp>
#include <quern/grammar.hpp>

namespace quern::atlas {
namespace bach_syntax {

struct string_rules : string_syntax {
    static constexpr std::string_view escapes = "\"\\";
    static constexpr std::string_view meanings = escapes;
    static constexpr bool escapes_any = true;
};

inline constexpr auto string = quoted<string_rules>;
inline constexpr auto number = integer_or_real<syntax::number_rules>;

// Real encoders leave any name bare, so one runs to its colon. The writer takes the first spelling that fits.
inline constexpr byte_set name_bytes = ~(byte_set("{}[],\":") | ascii::space);
inline constexpr auto identifier = word<ascii::letter | byte_set("_"), ascii::word, "name">;
inline constexpr auto other_name =
    raw[-(word<name_bytes - byte_set("#"), name_bytes, "name"> >> *(syntax::blanks >> run_of<name_bytes>))];
inline constexpr auto colon = attached[":"_t];
inline constexpr auto name =
    lexeme[identifier >> colon] |
    rarely[(string > colon) | lexeme[other_name >> -syntax::blanks >> colon] | (identifier >> colon)];

struct list;
struct map;

inline constexpr auto value = rule<"value">(string | number | recurse<map> | recurse<list>);
inline constexpr auto member = rule<"member">(name > value);
inline constexpr auto object = rule<"map", tree::value>(recurse<map>);

inline constexpr auto extra_comma =
    quirk<"extra-comma", "the comma before this separates nothing">[&one_of<byte_set(",]}")>];
inline constexpr auto leading_comma = quirk<"extra-comma", "this comma separates nothing">[&","_t];
inline constexpr auto missing_comma = quirk<"missing-comma", "a comma is missing before this">;

constexpr auto with_commas(const expression auto& item, const expression auto& comma) {
    return -(item | leading_comma) >> *((attached[comma] > (item | extra_comma)) | missing_comma[item]);
}

struct list {
    static constexpr auto grammar =
        rule<"list">(as_list["["_t > attached[with_commas(value, ","_t)] > attached["]"_t]]);
};

struct map {
    static constexpr auto grammar = rule<"map">(as_map["{"_t > indented[with_commas(new_line[member], ","_t)] > "}"_t]);
};

inline constexpr auto in_brackets =
    "["_t > indented[with_commas(new_line[object], ","_t >> !eoi)] > ("]"_t | syntax::never_closed[-","_t >> eoi]);
inline constexpr auto bare =
    *(new_line[object] | quirk<"extra-comma", "maps with no brackets round them take no comma">[","_t]);

}  // namespace bach_syntax

/// An Atlas stream in Bach, as a `tree::value` that lists its maps.
///
///     const auto objects = quern::parse<quern::atlas::bach>(R"([{id: "axe", mass: 2.5}])");
struct bach {
    static constexpr auto grammar = rule<"stream", tree::value>(
        skip(one_of<ascii::space> |
             line_comment<"#">)[as_list[-syntax::greeting >> (bach_syntax::in_brackets | bach_syntax::bare)]]);
};

}  // namespace quern::atlas
