#pragma once

#include <string_view>

#include <quern/xcs/syntax.hpp>

namespace quern::xcs {

/// A value as it is written. Parts that commas join are a tuple, and `$name` is a call with no arguments.
struct term {
    tree::value value;
    quern::place place;
};

struct statement {
    std::string_view name;
    /// Then it has one term. Otherwise it is a command.
    bool is_assignment = false;
    list<term> terms;
};

namespace syntax {

inline constexpr auto placed_value = rule<"value", term>(locate<&term::place>[field<&term::value>[value]]);
inline constexpr auto next_assignment = bare_word >> "="_t;

inline constexpr auto assigned =
    "="_t >> field<&statement::is_assignment>[constant<true>] >> expect[field<&statement::terms>[placed_value]];
inline constexpr auto parameters = field<&statement::terms>[*(placed_value - next_assignment)];

inline constexpr auto next_line = skip(one_of<ascii::blank> | comment)[eol] >> bare_word;
inline constexpr auto missing_semicolon =
    no_skip[mistake<"a ';' is missing at the end of this statement">[between_tokens[&(next_assignment | next_line)]]];
inline constexpr auto further_values = mistake<
    "an assignment takes one value; put several in braces or in quotes">[omit[!"}"_t >>
                                                                              +(string | bare_word |
                                                                                one_of<marks - byte_set(";=")>)]];
inline constexpr auto statement_end = attached[";"_t] | eoi | missing_semicolon | further_values;

inline constexpr auto one_statement =
    rule<"statement", statement>(field<&statement::name>[name] > (assigned | parameters) > statement_end);

}  // namespace syntax

/// The statements of an XCS script, not yet run. After an error, reading goes on at the next `;`.
///
///     const auto statements = quern::parse<quern::xcs::script>(text);
///     for (const auto& one : *statements) names.insert(one.name);
struct script {
    static constexpr auto grammar = rule<"script", list<statement>>(
        syntax::between_tokens[*recover(";"_t)[(!eoi) > (new_line[syntax::one_statement] | ";"_t)]]);
};

}  // namespace quern::xcs
