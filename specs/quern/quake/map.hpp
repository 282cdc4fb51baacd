#pragma once

#include <cstdint>

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/brush.hpp>
#include <quern/quake/syntax/patch.hpp>
#include <quern/quake/syntax/tokens.hpp>

namespace quern::quake {
namespace syntax {

inline constexpr auto key = field<&property::key>[string | bare_word];
inline constexpr auto value = field<&property::value>[rule<"value">(string | bare_word)];
inline constexpr auto property_rule = rule<"property", property>(locate<&property::place>[new_line[key] > value]);

// A bad patch ends at its two closing braces.
inline constexpr auto two_closers = one_of<blanks> >> "}"_t >> -run_of<blanks> >> "}"_t;
inline constexpr auto primitive = field<&entity::brush_list>[brush_rule] | field<&entity::patch_list>[patch_rule];
inline constexpr auto entity_item = field<&entity::property_list>[property_rule] | recover(two_closers)[primitive];

inline constexpr auto entity_body = recover_lines(quote_or_brace)[*entity_item > closing_brace];
inline constexpr auto entity_rule = rule<"entity", entity>(locate<&entity::place>[opening_brace > entity_body]);

inline constexpr auto version = "Version"_ikw > field<&document::version>[integer<std::uint32_t>];
inline constexpr auto entities = field<&document::entity_list>[recover_lines("{"_t)[*entity_rule > eoi]];

}  // namespace syntax

/// A map source file of the Quake family, in any mix of its dialects.
///
///     const auto map = quern::parse<quern::quake::map>(text);
///     for (const auto& entity : map->entities()) std::cout << entity.brushes().size() << '\n';
struct map {
    static constexpr auto grammar =
        rule<"map", document>(skip(syntax::between_tokens)[-syntax::version >> syntax::entities]);
};

}  // namespace quern::quake
