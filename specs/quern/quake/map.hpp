#pragma once

#include <cstdint>

#include <quern/grammar.hpp>
#include <quern/quake/document.hpp>
#include <quern/quake/syntax/brush.hpp>
#include <quern/quake/syntax/patch.hpp>

namespace quern::quake {
namespace syntax {

inline constexpr auto property_rule = property_of(string | bare_word);

// A bad patch ends at its two closing braces, or else where the next starts. Passing comments at each brace could
// take quadratic time.
inline constexpr auto two_closers = one_of<blanks> >> "}"_t >> -run_of<blanks> >> "}"_t;
inline constexpr auto next_primitive = &("{"_t >> skip(one_of<blanks>)[primitive_body]);
inline constexpr auto through_two_closers =
    lexeme[*(run_of<~byte_set("}")> | ("}"_t >> !(-run_of<blanks> >> "}"_t)))] >> -("}"_t >> "}"_t);
inline constexpr auto unknown_primitive = mistake<
    "the word after this '{' is not brushDef, brushDef3, patchDef2 or patchDef3">[omit["{"_t >> !primitive_body >>
                                                                                       bare >> "{"_t >>
                                                                                       through_two_closers]];
inline constexpr auto primitive = field<&entity::brush_list>[brush_rule] | field<&entity::patch_list>[patch_rule];

inline constexpr auto entity_item = field<&entity::property_list>[property_rule] | unknown_primitive |
                                    recover(two_closers | next_primitive)[primitive] |
                                    field<&entity::brush_list>[unopened_brush] | stray_closer;
inline constexpr auto entity_rule =
    rule<"entity", entity>(locate<&entity::place>[(entity_opening | lost_entity_opening) > lines_of(*entity_item)]);

inline constexpr auto version = "Version"_ikw > field<&document::version>[integer<std::uint32_t>];
inline constexpr auto entities = field<&document::entity_list>[to_the_end(*entity_rule)];

}  // namespace syntax

/// A map source file of the Quake family, in any mix of its dialects.
///
///     const auto map = quern::parse<quern::quake::map>(text);
///     for (const auto& entity : map->entities()) std::println("{}", entity.brushes().size());
struct map {
    static constexpr auto grammar =
        rule<"map", document>(skip(syntax::between_tokens)[-syntax::version >> syntax::entities]);
};

}  // namespace quern::quake
