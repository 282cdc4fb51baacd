#pragma once

#include <string_view>

// Less than all of <quern/grammar.hpp>, which saves a tenth of the compile time.
#include <quern/parse.hpp>
#include <quern/text/bytes.hpp>
#include <quern/text/constant.hpp>
#include <quern/text/layout.hpp>
#include <quern/text/quoted.hpp>
#include <quern/tree/build.hpp>

namespace quern::json {
namespace syntax {

struct string_rules : string_syntax {
    static constexpr std::string_view escapes = "\"\\/bfnrt";
    static constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    static constexpr bool unicode_escapes = true;
    static constexpr byte_set forbidden = ascii::control;
    static constexpr bool checks_utf8 = true;
};

struct key_rules : string_rules {
    static constexpr bool are_names = true;
};

inline constexpr auto string = quoted<string_rules>;
inline constexpr auto number =
    integer_or_real<number_syntax{.plus_sign = false, .leading_zeros = false, .bare_point = false}>;
inline constexpr auto name =
    ("true"_t >> constant<true>) | ("false"_t >> constant<false>) | ("null"_t >> constant<nullptr>);

struct list;
struct object;

inline constexpr auto value = rule<"value">(string | number | recurse<object> | recurse<list> | name);

inline constexpr auto member = quoted<key_rules> > attached[":"_t] > value;

constexpr auto with_commas(const expression auto& item) {
    return indented[-(new_line[item] % attached[","_t])];
}

struct list {
    static constexpr auto grammar = rule<"list">(as_list["["_t > with_commas(value) > "]"_t]);
};

struct object {
    static constexpr auto grammar = rule<"object">(as_map["{"_t > with_commas(member) > "}"_t]);
};

}  // namespace syntax

/// A JSON text by RFC 8259, with its UTF-8 checked, as a `tree::value`.
///
///     const auto parsed = quern::parse<quern::json::text>(text);
///     const std::optional<double> width = (*parsed)["window"]["width"].get<double>();
struct text {
    static constexpr auto grammar = rule<"JSON text", tree::value>(skip(one_of<ascii::space>)[syntax::value]);
};

}  // namespace quern::json
