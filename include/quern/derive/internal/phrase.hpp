#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/byte_set.hpp>
#include <quern/text/internal/facts.hpp>

// The right side of a production, and its spelling in EBNF.
namespace quern::detail {

struct phrase {
    enum class form : std::uint8_t { literal, notation, name, note, sequence, choice, repeat, scope };

    form kind = form::sequence;
    // In EBNF, or the words of a note, or what a scope says of its part. A scope whose `most` is 0 is a look-ahead.
    std::string text{};
    std::vector<phrase> parts{};
    std::size_t least = 1;
    std::size_t most = 1;
    // Of a name or a scope, the production that it refers to, until that has its name.
    const void* target = nullptr;

    friend bool operator==(const phrase&, const phrase&) = default;
};

struct production {
    std::string name;
    phrase body;
    const void* origin = nullptr;
};

// Empty if `?`, `*` or `+` says it all.
inline std::string times_of(const phrase& repeat) {
    if (repeat.most == 1 || repeat.most == unbounded) return {};
    return (repeat.least == repeat.most ? "" : std::to_string(repeat.least) + " to ") + std::to_string(repeat.most) +
           " times";
}

enum class binding_strength : std::uint8_t { choice, sequence, atom };

// Of a token's definition, which is EBNF already.
inline binding_strength strength_of(std::string_view notation) {
    binding_strength strength = binding_strength::atom;
    int depth = 0;
    char closer = 0;
    for (const char byte : notation) {
        if (closer != 0) {
            if (byte == closer) closer = 0;
        } else if (byte == '"' || byte == '\'' || byte == '[') {
            closer = byte == '[' ? ']' : byte;
        } else if (byte == '(' || byte == ')') {
            depth += byte == '(' ? 1 : -1;
        } else if (depth == 0 && byte_set(" ?*+|").contains(byte)) {
            strength = std::min(strength, byte == '|' ? binding_strength::choice : binding_strength::sequence);
        }
    }
    return strength;
}

// Comments do not nest.
inline std::string without_notes(std::string text) {
    for (const std::string_view mark : {" /* any case */", "/* no gaps */ ", "/* ", " */"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark))
            text.erase(at, mark.size());
    }
    for (std::size_t at = text.find("*/"); at != std::string::npos; at = text.find("*/")) text.insert(at + 1, "\" \"");
    return text;
}

// In brackets, if it would bind less tightly than is `needed`.
inline std::string to_ebnf(const phrase& part, binding_strength needed = binding_strength::choice) {
    using form = phrase::form;
    using enum binding_strength;
    const auto as = [&](binding_strength strength, const std::string& text) {
        return strength < needed ? "(" + text + ")" : text;
    };
    const auto joined = [&](std::string_view separator) {
        std::string text;
        for (const phrase& one : part.parts) text.append(text.empty() ? "" : separator).append(to_ebnf(one, sequence));
        return text;
    };
    switch (part.kind) {
        case form::sequence:
            return part.parts.empty() ? "\"\"" : as(sequence, joined(" "));
        case form::choice:
            return as(choice, joined(" | "));
        case form::note:
            return "/* " + part.text + " */";
        case form::scope:
            if (part.most == 0)
                return "/* " + part.text + " " + without_notes(to_ebnf(part.parts.front(), sequence)) + " */";
            return (needed == choice ? "" : "(") + ("/* " + part.text + " */ ") + to_ebnf(part.parts.front()) +
                   (needed == choice ? "" : ")");
        case form::repeat: {
            const std::string times = times_of(part);
            const char sign = part.most == 1 ? '?' : part.least == 0 ? '*' : '+';
            return as(sequence,
                      to_ebnf(part.parts.front(), atom) + sign + (times.empty() ? "" : " /* " + times + " */"));
        }
        default:
            return as(strength_of(part.text), part.text);
    }
}

}  // namespace quern::detail
