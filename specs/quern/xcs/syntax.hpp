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
    lexeme[(("true"_t >> constant<true>) | ("false"_t >> constant<false>)) >> !one_of<word_bytes>];

inline constexpr auto name = rule<"name">(!number >> !boolean >> bare_word);
inline constexpr auto reference = as_call[lexeme["$"_t > name] >> as_map[eps]];

struct list;

inline constexpr auto part = rule<"value">(string | number | boolean | bare_word | reference | recurse<list>);
inline constexpr auto joined_parts = *(attached[","_t] > part);
inline constexpr auto value = as_tuple[part >> joined_parts];

inline constexpr auto commas_between_numbers =
    quirk<"joined-numbers", "a comma joins these numbers into one string; a list takes no commas">[&(
        +(","_t >> number) >> !","_t)];
inline constexpr auto item = as_tuple[((number >> -(&","_t >> commas_between_numbers)) | part) >> joined_parts];

struct list {
    static constexpr auto grammar = rule<"list">(as_list["{"_t > *rule<"value">(item) > "}"_t]);
};

}  // namespace quern::xcs::syntax
