#pragma once

#include <quern/grammar.hpp>

// What the three codecs have in common.
namespace quern::atlas::syntax {

// ATLAS my server
// IWILL Packed
inline constexpr auto blanks = omit[run_of<ascii::blank, "blank">];
inline constexpr auto rest_of_line = -omit[run_of<~ascii::line_break>] >> -eol;
inline constexpr auto offer = -blanks >> ("IWILL"_kw | "ICAN"_kw) >> rest_of_line;
inline constexpr auto greeting = rule<"greeting">(lexeme["ATLAS"_kw >> rest_of_line >> *offer]);

// So `1.5.2` is one mistake, and not two numbers.
inline constexpr number_syntax number_rules = {.not_before = ascii::word | byte_set(".+-"), .past_int64 = false};

inline constexpr auto never_closed = quirk<"unclosed", "the stream ends without being closed">;

}  // namespace quern::atlas::syntax
