#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include <quern/caos/commands.hpp>

// What the characters of a signature ask for.
namespace quern::caos {

struct argument_kind {
    char letter;
    /// As help shows it, and as a message does.
    std::string_view name;
    std::string_view wanted;
    /// The groups that may give it, as digits in the order in which the engine searches them.
    std::string_view groups{};
    bool takes_number = false;
    bool takes_string = false;
};

inline constexpr std::array<argument_kind, 12> argument_kinds = {{
    {'i', "integer", "a number", "312", true},
    {'f', "float", "a number", "312", true},
    {'d', "decimal", "a number", "312", true},
    {'s', "string", "a string", "42", false, true},
    {'a', "agent", "an agent", "52"},
    {'v', "variable", "a variable", "2"},
    {'m', "anything", "a value", "31452", true, true},
    {'c', "condition", "a value", "13452", true, true},
    {'b', "byte string", "'['"},
    {'#', "label", "a label"},
    {'*', "subcommand", "a subcommand"},
    // In no table: the four after `scrp`.
    {'9', "integer", "an integer"},
}};

/// Null for a character that takes no token, such as `-`.
[[nodiscard]] constexpr const argument_kind* kind_of(char letter) {
    const auto found = std::ranges::find(argument_kinds, letter, &argument_kind::letter);
    return found == argument_kinds.end() ? nullptr : &*found;
}

/// SUBR takes a label, although its stored signature is empty.
[[nodiscard]] constexpr std::string_view signature_of(const command& one) {
    return one.control_flow == static_cast<int>(control_flow::subr) ? "#" : one.signature;
}

}  // namespace quern::caos
