#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <quern/caos/signature.hpp>
#include <quern/caos/tokens.hpp>
#include <quern/core/nearest.hpp>
#include <quern/core/split.hpp>

// The words of the script checker's messages.
namespace quern::caos::detail {

inline std::string shown(std::string_view token) {
    return token.empty() ? "the end of the script" : quern::detail::quoted_briefly(token);
}

// Empty for a token that is well formed.
constexpr std::string_view flaw_of(token_kind kind) {
    switch (kind) {
        case token_kind::bad_number:
            return "a number has at most one point, or at most 31 binary digits";
        case token_kind::bad_character:
            return "a character is one byte or one escape between single quotes";
        case token_kind::bad_string:
            return R"(a string cannot hold a control character, and its only escapes are \n \r \t \0 \" \' and \\)";
        case token_kind::unclosed_string:
            return "this string is not closed on its line";
        default:
            return {};
    }
}

// What a word may have been meant to be, among those that give one of these `groups` or are in a namespace.
inline const entry* nearest(std::string_view word, std::span<const entry> among, std::string_view groups) {
    nearest_name guess(word);
    const entry* best = nullptr;
    for (const entry& one : among) {
        const bool fits = groups.empty() || (one.name.size() == one.command->name.size() &&
                                             groups.contains(static_cast<char>('0' + static_cast<int>(one.type))));
        if (fits && guess.offer(one.command->name)) best = &one;
    }
    return best;
}

// What to add to a message about a word that does not fit.
inline std::string hint(const command_index& commands, std::string_view word, const entry* guess) {
    for (const entry* known : commands.find(word)) {
        if (known == nullptr) continue;
        const std::string type(to_string(known->type));
        return (type.front() == 'i' || type.front() == 'a' ? ", which is an " : ", which is a ") + type;
    }
    return guess == nullptr ? "" : "; did you mean " + shown(ascii::lower_case(guess->command->name)) + "?";
}

// "for genus of NEW: SIMP"
inline std::string role_of(const entry& owner, std::size_t position) {
    std::string_view names = owner.command->arguments;
    std::string_view name;
    for (const char letter : signature_of(*owner.command).substr(0, position + 1)) {
        if (kind_of(letter) != nullptr) name = quern::detail::take_word(names);
    }
    const bool says_more = !name.empty() && name != kind_of(signature_of(*owner.command)[position])->name;
    return (says_more ? "for " + std::string(name) + " of " : "after ") + owner.name;
}

}  // namespace quern::caos::detail
