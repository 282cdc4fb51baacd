#pragma once

#include <string_view>

#include <quern/grammar.hpp>

// The tokens and the values of XCS.
namespace quern::xcs::syntax {

struct string_rules : string_syntax {
    static constexpr bool folds_line_breaks = true;
};

inline constexpr byte_set marks = byte_set(";={},$");
inline constexpr byte_set word_bytes = ~(marks | byte_set("\" ") | ascii::control);
inline constexpr auto comment = line_comment<"//"> | block_comment<"/*", "*/">;
inline constexpr auto between_tokens = skip(one_of<ascii::space> | comment);

inline constexpr auto string = quoted<string_rules>;
inline constexpr auto bare_word = run_of<word_bytes, "word">;
inline constexpr auto number = integer_or_real<number_syntax{.not_before = word_bytes, .past_int64 = false}>;
inline constexpr auto boolean =
    (keyword_in<"true", word_bytes> >> constant<true>) | (keyword_in<"false", word_bytes> >> constant<false>);

inline constexpr auto name = rule<"name">(!number >> !boolean >> bare_word);
inline constexpr auto reference = rule<"reference">(as_call[lexeme["$"_t > run_of<word_bytes, "name">]]);

struct list;

inline constexpr auto part = rule<"part">(string | number | boolean | bare_word | reference | recurse<list>);
inline constexpr auto comma = attached[","_t] > &one_of<word_bytes | byte_set("\"${"), "another part">;
inline constexpr auto value = rule<"value">(as_tuple[part % comma]);

inline constexpr auto commas_between_numbers =
    quirk<"joined-numbers", "commas join these numbers into one string; a list takes no commas">;
inline constexpr auto item =
    rule<"item">((number >> !","_t) | commas_between_numbers[as_tuple[number % ","_t] >> !","_t] | value);

struct list {
    static constexpr auto grammar = rule<"list">(as_list["{"_t > *item > "}"_t]);
};

}  // namespace quern::xcs::syntax
