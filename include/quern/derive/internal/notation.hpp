#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <quern/derive/internal/spelling.hpp>

// What each terminal matches, in the EBNF of the XML specification, and the words that a fuzzer should know for it.
namespace quern::detail {

inline std::string code_of(char byte) {
    std::string code = "#x";
    append_hex(code, byte);
    return {code[0], code[1], ascii::to_upper(code[2]), ascii::to_upper(code[3])};
}

inline std::string notation_of(std::string_view literal) {
    const char quote = literal.contains('"') ? '\'' : '"';
    std::string text;
    bool is_open = false;
    for (const char byte : literal) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != quote;
        if (is_open && !is_plain) text += quote;
        if (!text.empty() && !(is_open && is_plain)) text += ' ';
        if (is_plain && !is_open) text += quote;
        text += is_plain ? std::string(1, byte) : code_of(byte);
        is_open = is_plain;
    }
    return is_open ? text + quote : text;
}

inline std::string notation_of(byte_set set) {
    const bool is_negated = set.size() > 128 && set.size() < 256;
    if (is_negated) set = ~set;
    const auto has = [&](unsigned byte) { return byte < 256 && set.contains(static_cast<char>(byte)); };
    std::string text = is_negated ? "[^" : "[";
    bool follows_code = false;
    const auto add = [&](unsigned code) {
        const auto byte = static_cast<char>(code);
        // A digit after a code would read as part of it.
        follows_code = !(byte_set::range('!', '~') - byte_set("[]^-#")).contains(byte) ||
                       (follows_code && !text.ends_with('-') && ascii::hex_digit.contains(byte));
        text += follows_code ? code_of(byte) : std::string(1, byte);
    };
    for (unsigned byte = 0; byte < 256; ++byte) {
        if (!has(byte)) continue;
        add(byte);
        if (!has(byte + 1) || !has(byte + 2)) continue;
        while (has(byte + 1)) ++byte;
        text += '-';
        add(byte);
    }
    return text + ']';
}

struct token_notes {
    // Empty for a terminal that does not say.
    std::string definition{};
    std::vector<std::string> words{};
};

template <class Scanner>
token_notes notes_on(Scanner /*scanner*/) {
    token_notes notes;
    if constexpr (requires { Scanner::definition; }) notes.definition = Scanner::definition;
    for (unsigned byte = 0; byte < 256 && Scanner::first.size() <= 4; ++byte) {
        if (Scanner::first.contains(static_cast<char>(byte))) notes.words.emplace_back(1, static_cast<char>(byte));
    }
    return notes;
}

inline token_notes notes_on(line_end_scanner /*scanner*/) {
    return {"#x0D? #x0A | #x0D", {"\n", "\r\n"}};
}

template <fixed_string Opener, fixed_string Closer>
token_notes notes_on(comment_scanner<Opener, Closer> /*scanner*/) {
    const std::string opener(Opener.view());
    const std::string closer(Closer.view());
    if (closer.empty()) return {notation_of(opener) + " [^#x0A#x0D]*", {opener}};
    const std::string any = notation_of(~byte_set{}) + "*";
    return {notation_of(opener) + " (" + any + " - (" + any + " " + notation_of(closer) + " " + any + ")) " +
                notation_of(closer),
            {opener, closer}};
}

template <byte_set Set, fixed_string Name>
token_notes notes_on(byte_scanner<Set, Name> /*scanner*/) {
    return {notation_of(Set)};
}

template <byte_set First, byte_set Rest, fixed_string Name>
token_notes notes_on(run_scanner<First, Rest, Name> /*scanner*/) {
    return {First == Rest ? notation_of(First) + "+" : notation_of(First) + " " + notation_of(Rest) + "*"};
}

inline std::string whole_part_notation(const number_syntax& syntax) {
    return syntax.leading_zeros ? "[0-9]+" : R"(("0" | [1-9] [0-9]*))";
}

inline std::string sign_notation(bool plus, bool minus) {
    return plus && minus ? R"(("+" | "-")? )" : plus ? R"("+"? )" : minus ? R"("-"? )" : "";
}

template <class T, number_syntax Syntax>
token_notes notes_on(integer_scanner<T, Syntax> /*scanner*/) {
    return {sign_notation(Syntax.plus_sign, std::is_signed_v<T>) + whole_part_notation(Syntax),
            {std::to_string(std::numeric_limits<T>::min()), std::to_string(std::numeric_limits<T>::max())}};
}

template <class T>
token_notes notes_on(hex_scanner<T> /*scanner*/) {
    return {"[0-9A-Fa-f]+", {std::string(2 * sizeof(T), 'f')}};
}

template <class T, number_syntax Syntax>
token_notes notes_on(real_scanner<T, Syntax> /*scanner*/) {
    const std::string whole = whole_part_notation(Syntax);
    const std::string digits =
        Syntax.bare_point ? "(" + whole + R"( ("." [0-9]*)? | "." [0-9]+))" : whole + R"( ("." [0-9]+)?)";
    return {sign_notation(Syntax.plus_sign, true) + digits + R"( ([eE] ("+" | "-")? [0-9]+)?)",
            {"-0", "0.5", "e-16", "1e308", "1e309", "4.9e-324", "9007199254740993", "18446744073709551615"}};
}

template <number_syntax Syntax>
token_notes notes_on(numeric_scanner<Syntax> /*scanner*/) {
    return notes_on(real_scanner<double, Syntax>{});
}

template <class Syntax, bool IsQuoted>
token_notes notes_on(string_scanner<Syntax, IsQuoted> /*scanner*/) {
    using scanner = string_scanner<Syntax, IsQuoted>;
    using style = typename scanner::style;
    const std::string quote(IsQuoted ? 1 : 0, Syntax::quote);
    std::string piece = notation_of(~(scanner::ends | style::starts | Syntax::forbidden));
    token_notes notes;
    if (IsQuoted) notes.words.push_back(quote);
    for (const char byte : std::string_view("\t\n\r\"&'()+<=\\")) {
        if ((scanner::ends | style::written).contains(byte) && !style::spell(byte).empty())
            notes.words.push_back(style::spell(byte));
    }
    if constexpr (scanner::has_listed_escapes) {
        const std::string escape(1, Syntax::escape);
        if (!style::letters.empty()) piece += " | " + notation_of(escape) + " " + notation_of(style::letters);
        if (Syntax::unicode_escapes) {
            piece += " | " + notation_of(escape + "u") + " [0-9A-Fa-f] [0-9A-Fa-f] [0-9A-Fa-f] [0-9A-Fa-f]";
            notes.words.insert(notes.words.end(), {escape + "u0000", escape + "ud83d", escape + "ude00"});
        }
    } else if constexpr (!scanner::is_verbatim) {
        piece.append(" | ").append(style::definition);
    }
    notes.definition = IsQuoted ? notation_of(quote) + " (" + piece + ")* " + notation_of(quote) : "(" + piece + ")+";
    return notes;
}

}  // namespace quern::detail
