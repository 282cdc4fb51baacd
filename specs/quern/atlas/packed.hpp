#pragma once

#include <cstdint>

#include <quern/atlas/greeting.hpp>
#include <quern/grammar.hpp>

namespace quern::atlas {
namespace packed_syntax {

// Encoders escape `=` in a string too, but only a name ends there.
struct plus_escapes : hex_escapes<'+'> {
    static constexpr byte_set written = hex_escapes::written | byte_set("=");
};

struct string_rules : string_syntax {
    static constexpr byte_set ends{"[]()@#$"};
    using style = plus_escapes;
};

struct name_rules : string_rules {
    static constexpr byte_set ends = string_rules::ends | byte_set("=");
    static constexpr bool are_names = true;
};

inline constexpr auto nothing = raw[eps];
inline constexpr auto string = unquoted<string_rules> | nothing;
inline constexpr auto name = rule<"name">((unquoted<name_rules> > "="_t) | (nothing >> "="_t));

struct items;
struct members;

// Each is a mark, a name if it is in a map, and its data.
constexpr auto item_with(const expression auto& key) {
    return ("$"_t > key > string) | ("#"_t > key > real<double, syntax::number_rules>) |
           ("@"_t > key > (integer<std::int64_t, syntax::number_rules> | constant<nullptr>)) |
           ("["_t > key > recurse<members>) | ("("_t > key > recurse<items>) |
           omit[run_of<ascii::line_break, "line break">];
}

struct items {
    static constexpr auto grammar = rule<"list">(as_list[*item_with(eps) > ")"_t]);
};

struct members {
    static constexpr auto grammar = rule<"map">(as_map[*item_with(name) > "]"_t]);
};

inline constexpr auto object = rule<"map", tree::value>(lexeme["["_t > recurse<members>]);

}  // namespace packed_syntax

/// An Atlas stream in Packed, as a `tree::value` that lists its maps.
///
///     const auto objects = quern::parse<quern::atlas::packed>("[$id=axe#mass=2.5]");
struct packed {
    static constexpr auto grammar = rule<"stream", tree::value>(
        skip(one_of<ascii::space>)[as_list[-syntax::greeting >> *new_line[packed_syntax::object]]]);
};

}  // namespace quern::atlas
