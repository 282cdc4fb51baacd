#pragma once

#include <quern/caos/archive.hpp>
#include <quern/caos/table.hpp>

namespace quern::caos {
namespace layout {

inline constexpr auto string = text(i32le);

// clang-format off
inline constexpr auto command_rule = rule<"command", command>(
    field<&command::index>[i32le] >>
    field<&command::name>[string] >>
    field<&command::signature>[string] >>
    field<&command::control_flow>[i32le] >>
    field<&command::namespace_>[index_into<&table::groups>[i32le]] >>
    field<&command::arguments>[string] >>
    field<&command::category>[index_into<&table::categories>[i32le]] >>
    field<&command::description>[string] >>
    field<&command::group>[index_into<&table::groups, -1>[i32le]]);

inline constexpr auto group_rule = rule<"group", group>(field<&group::commands>[array(i32le)[command_rule]]);

inline constexpr auto table_rule = rule<"table", table>(
    field<&table::archive_version>[at_least<3>[i32le]] >>
    field<&table::format_version>[exactly<6>[i32le]] >>
    field<&table::engine_version>[string] >>
    field<&table::categories>[array(i32le)[string]] >>
    field<&table::events>[array(i32le)[string]] >>
    field<&table::groups>[array(i32le)[group_rule]]);
// clang-format on

}  // namespace layout

/// The inflated contents of caos.syntax.
struct syntax_payload {
    static constexpr auto grammar = layout::table_rule;
    static constexpr const char* encoding = table::encoding;
};

/// The caos.syntax file of Creatures 3 or Docking Station. Link with `quern::io`.
///
///     const auto table = quern::load<quern::caos::syntax>("caos.syntax");
struct syntax : syntax_payload {
    static constexpr auto grammar = rule<"caos.syntax">(layout::archived(layout::table_rule));
};

}  // namespace quern::caos
