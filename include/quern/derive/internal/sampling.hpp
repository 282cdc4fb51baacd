#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

#include <quern/derive/dice.hpp>
#include <quern/derive/internal/spelling.hpp>

// A random token of each terminal. They keep to what a terminal emulator shows, unless a byte class leaves no choice.
namespace quern::detail {

inline constexpr byte_set showable = byte_set::range(' ', '~') | ascii::space;

inline char random_byte(byte_set set, dice& random) {
    // Mostly letters and digits, so that the text is easy to read.
    for (const byte_set preferred : {random.one_in(4) ? showable : ascii::word, showable}) {
        if (!set.overlaps(preferred)) continue;
        set = set & preferred;
        break;
    }
    std::size_t index = random.below(static_cast<std::size_t>(set.size()));
    unsigned char byte = 0;
    while (!set.contains(static_cast<char>(byte)) || index-- != 0) ++byte;
    return static_cast<char>(byte);
}

inline std::string random_bytes(byte_set set, dice& random) {
    constexpr std::string_view two_byte_character = "\xC3\xA9";
    std::string text;
    for (std::size_t count = set.empty() ? 0 : random.below(random.one_in(16) ? 40 : 10); count > 0; --count) {
        if (set.includes(byte_set(two_byte_character)) && random.one_in(30)) text += two_byte_character;
        text += random_byte(set, random);
    }
    return text;
}

template <class Scanner>
    requires requires(dice& random) { Scanner::sample(random); }
std::string sample(Scanner /*scanner*/, dice& random) {
    return Scanner::sample(random);
}

template <fixed_string Text, bool AnyCase, byte_set NotBefore>
std::string sample(text_scanner<Text, AnyCase, NotBefore> /*scanner*/, dice& random) {
    std::string text(Text.view());
    if (AnyCase && random.one_in(8)) {
        for (char& byte : text) byte = random.one_in(2) ? ascii::to_upper(byte) : ascii::to_lower(byte);
    }
    return text;
}

inline std::string sample(line_end_scanner /*scanner*/, dice& random) {
    return random.one_in(16) ? "\r\n" : "\n";
}

template <fixed_string Opener, fixed_string Closer>
std::string sample(comment_scanner<Opener, Closer> /*scanner*/, dice& random) {
    return std::string(Opener.view()) + " " + random_bytes(ascii::word, random) + std::string(Closer.view());
}

template <byte_set Set, fixed_string Name>
std::string sample(byte_scanner<Set, Name> /*scanner*/, dice& random) {
    return {random_byte(Set, random)};
}

template <byte_set First, byte_set Rest, fixed_string Name>
std::string sample(run_scanner<First, Rest, Name> /*scanner*/, dice& random) {
    const char first = random_byte(First, random);
    return first + random_bytes(Rest, random);
}

// Of any magnitude, and now and then a bound.
template <std::integral T>
T random_integer(dice& random) {
    if (random.one_in(32)) return random.one_in(2) ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
    const std::size_t width = 1 + random.below(random.one_in(8) ? std::numeric_limits<T>::digits : 7);
    const auto magnitude = static_cast<T>(random.bits() >> (64 - width));
    return std::is_signed_v<T> && random.one_in(3) ? static_cast<T>(0 - magnitude) : magnitude;
}

template <class T, number_syntax Syntax>
std::string sample(integer_scanner<T, Syntax> /*scanner*/, dice& random) {
    return std::to_string(random_integer<T>(random));
}

template <class T>
std::string sample(hex_scanner<T> scanner, dice& random) {
    text_buffer out;
    spell(scanner, out, static_cast<T>(random_integer<T>(random) & std::numeric_limits<T>::max()));
    return std::move(out).take();
}

// Each step draws from the dice in a statement of its own, since compilers order a call's arguments differently.
inline std::string random_real(const number_syntax& syntax, dice& random) {
    std::string text = random.one_in(3) ? "-" : syntax.plus_sign && random.one_in(32) ? "+" : "";
    const bool is_bare = syntax.bare_point && random.one_in(32);
    const bool has_whole_part = !is_bare || random.one_in(2);
    if (has_whole_part && syntax.leading_zeros && random.one_in(32)) text += '0';
    if (has_whole_part) text += std::to_string(random.below(random.one_in(16) ? 4'000'000'000 : 4096));
    if (is_bare || random.one_in(3)) text += '.';
    if (text.ends_with('.') && !(is_bare && has_whole_part))
        text += random.digits(1 + random.below(random.one_in(4) ? 24 : 6));
    if (!random.one_in(12)) return text;
    text += random.pick(std::array{"e", "e-", "e+", "E", "e-0"});
    return text + std::to_string(random.below(28));
}

template <class T, number_syntax Syntax>
std::string sample(real_scanner<T, Syntax> /*scanner*/, dice& random) {
    return random_real(Syntax, random);
}

template <number_syntax Syntax>
std::string sample(numeric_scanner<Syntax> /*scanner*/, dice& random) {
    if (random.one_in(2)) return random_real(Syntax, random);
    return Syntax.past_int64 && random.one_in(8) ? std::to_string(random_integer<std::uint64_t>(random))
                                                 : std::to_string(random_integer<std::int64_t>(random));
}

template <class Syntax, bool IsQuoted>
std::string sample(string_scanner<Syntax, IsQuoted> /*scanner*/, dice& random) {
    using scanner = string_scanner<Syntax, IsQuoted>;
    const byte_set plain = ~(scanner::ends | scanner::style::starts | Syntax::forbidden);
    const std::string quote(IsQuoted ? 1 : 0, Syntax::quote);
    std::string text = IsQuoted ? quote : std::string{random_byte(plain, random)};
    text += random_bytes(plain, random);
    while (random.one_in(4)) {
        if (Syntax::unicode_escapes && random.one_in(3)) {
            text += Syntax::escape + (random.one_in(2) ? "u20aC" : std::string("uD83D") + Syntax::escape + "ude00");
        } else {
            text += scanner::style::spell(random_byte(scanner::ends | scanner::style::written, random));
        }
        text += random_bytes(plain, random);
    }
    return text + quote;
}

}  // namespace quern::detail
