#pragma once

#include <optional>
#include <string_view>

#include <quern/grammar.hpp>

// Arithmetic with variables and functions, one statement to a line.
namespace calculator {
using namespace quern::dsl;

struct statement {
    std::optional<std::string_view> target;
    quern::tree::value formula;
    quern::place place;
};

constexpr auto bracketed(const auto& inside) {
    return "("_t > attached[inside] > attached[")"_t];
}

struct expression;
inline constexpr auto name = word<quern::ascii::letter, quern::ascii::word, "name">;
inline constexpr auto arguments = bracketed(-(recurse<expression> % attached[","_t]));
inline constexpr auto call = as_call[name >> attached[arguments]];
inline constexpr auto operand = rule<"operand">(real<double> | call | name | bracketed(recurse<expression>));

struct expression {
    static constexpr auto grammar = rule<"expression", quern::tree::value>(
        operators(right_to_left["^"_t], prefix["-"_t], left_to_right["*"_t | "/"_t | "%"_t],
                  left_to_right["+"_t | "-"_t], unchained["<"_t | "<="_t | ">"_t | ">="_t | "=="_t | "!="_t])[operand]);
};

inline constexpr auto assignment = field<&statement::target>[name] >> "="_t >> !"="_t;
inline constexpr auto statement_rule = rule<"statement", statement>(
    locate<&statement::place>[-assignment >> field<&statement::formula>[expression::grammar]]);

// After a mistake, go on at the next line.
inline constexpr auto line = recover(&eol)[-statement_rule > &(eol | eoi)];

struct script {
    static constexpr auto grammar =
        rule<"script", quern::list<statement>>(skip(one_of<quern::ascii::blank> | line_comment<"#">)[line % eol]);
};

}  // namespace calculator
