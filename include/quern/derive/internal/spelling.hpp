#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include <quern/derive/number_text.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/simd/copy.hpp>
#include <quern/text/bytes.hpp>
#include <quern/text/comment.hpp>
#include <quern/text/integer.hpp>
#include <quern/text/internal/boundary.hpp>
#include <quern/text/literal.hpp>
#include <quern/text/numeric.hpp>
#include <quern/text/quoted.hpp>

// How each terminal is written. `spell` appends a token, or returns false if none has that value.
namespace quern::detail {

template <class Scanner>
    requires requires(text_buffer& out, const typename Scanner::value_type& value) { Scanner::write(out, value); }
bool spell(Scanner /*scanner*/, text_buffer& out, const typename Scanner::value_type& value) {
    return Scanner::write(out, value);
}

template <fixed_string Text, bool AnyCase, byte_set NotBefore>
QUERN_INLINE bool spell(text_scanner<Text, AnyCase, NotBefore> /*scanner*/, auto& out, no_value /*value*/) {
    out.append(Text.view());
    return true;
}

inline bool spell(line_end_scanner /*scanner*/, text_buffer& out, no_value /*value*/) {
    out.append('\n');
    return true;
}

template <fixed_string Opener, fixed_string Closer>
bool spell(comment_scanner<Opener, Closer> /*scanner*/, text_buffer& out, no_value /*value*/) {
    out.append(Opener.view());
    out.append(Closer.view());
    return true;
}

template <byte_set Set, fixed_string Name>
bool spell(byte_scanner<Set, Name> /*scanner*/, text_buffer& out, char value) {
    out.append(value);
    return Set.contains(value);
}

template <byte_set First, byte_set Rest, fixed_string Name>
QUERN_INLINE bool spell(run_scanner<First, Rest, Name> /*scanner*/, text_buffer& out, std::string_view value) {
    if (value.empty() || !simd::is_in<First>(value.front())) return false;
    out.append(value);
    return simd::find_first<~Rest>(value.data() + 1, value.data() + value.size()) == value.data() + value.size();
}

template <std::integral T>
QUERN_INLINE bool spell_integer(auto& out, T value) {
    out.commit(write_integer(out.reserve(longest_number_text), value));
    return true;
}

template <class T, number_syntax Syntax>
QUERN_INLINE bool spell(integer_scanner<T, Syntax> /*scanner*/, auto& out, T value) {
    return spell_integer(out, value);
}

template <class T>
bool spell(hex_scanner<T> /*scanner*/, text_buffer& out, T value) {
    char* const first = out.reserve(longest_number_text);
    out.commit(std::to_chars(first, first + longest_number_text, value, 16).ptr);
    return value >= T{};
}

// Null if it is not finite.
template <bool MayUseExponent, bool KeepsPoint, simd::real_type T>
QUERN_NOINLINE char* write_any_real(char* first, T value) {
    return simd::is_finite(value) ? write_decimal<MayUseExponent, KeepsPoint>(first, value) : nullptr;
}

template <number_syntax Syntax, bool KeepsPoint, simd::real_type T>
QUERN_INLINE bool spell_real(auto& out, T value) {
    char* const last = write_any_real<Syntax.writes_exponent, KeepsPoint>(out.reserve(longest_number), value);
    if (last != nullptr) out.commit(last);
    return last != nullptr;
}

template <class T, number_syntax Syntax>
QUERN_INLINE bool spell(real_scanner<T, Syntax> /*scanner*/, auto& out, T value) {
    return spell_real<Syntax, false>(out, value);
}

template <number_syntax Syntax>
bool spell(numeric_scanner<Syntax> /*scanner*/, text_buffer& out, const numeric& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) return spell_integer(out, *integer);
    if (const auto* const large = std::get_if<std::uint64_t>(&value))
        return Syntax.past_int64 && spell_integer(out, *large);
    return spell_real<Syntax, true>(out, *std::get_if<double>(&value));
}

template <class Syntax, bool IsQuoted>
struct string_speller {
    using scanner = string_scanner<Syntax, IsQuoted>;
    static constexpr byte_set escaped = scanner::ends | scanner::style::written | Syntax::forbidden;
    static constexpr byte_set notable = escaped | scanner::notable;
    static constexpr bool keeps_spellings =
        scanner::has_listed_escapes && !Syntax::escapes_any && !Syntax::folds_line_breaks;

    QUERN_INLINE static void append_plain(text_buffer& out, std::string_view& text) {
        char* const first = out.reserve(text.size());
        const std::size_t count = simd::copy_until<notable>(text, first);
        out.commit(first + count);
        text.remove_prefix(count);
    }

    QUERN_NOINLINE static bool append_rest(text_buffer& out, const escaped_text& rest) {
        // What was read by these rules is spelled by them already.
        if (keeps_spellings && rest.decoding() == scanner::decode) {
            out.append(rest.spelling());
            return true;
        }
        std::string scratch;
        std::string_view text = rest.view(scratch);
        for (append_plain(out, text); !text.empty(); append_plain(out, text)) {
            const bool is_escaped = escaped.contains(text[0]);
            const std::size_t length = is_escaped ? 1 : utf8::sequence_length(text.data(), text.data() + text.size());
            const std::string spelling =
                is_escaped ? scanner::style::spell(text[0]) : std::string(text.substr(0, length));
            if (spelling.empty()) return false;
            out.append(spelling);
            text.remove_prefix(length);
        }
        return true;
    }
};

template <class Syntax, bool IsQuoted>
QUERN_NOINLINE bool spell(string_scanner<Syntax, IsQuoted> /*scanner*/, text_buffer& out, const escaped_text& value) {
    using speller = string_speller<Syntax, IsQuoted>;
    if (IsQuoted) out.append(Syntax::quote);
    const std::size_t start = out.view().size();
    std::string_view rest = value.spelling();
    if (!value.has_escapes()) speller::append_plain(out, rest);
    if (!rest.empty() && !speller::append_rest(out, escaped_text(rest, value.decoding()))) return false;
    if (IsQuoted) out.append(Syntax::quote);
    return out.view().size() != start;
}

template <class Syntax, bool IsQuoted>
bool spell(string_scanner<Syntax, IsQuoted> scanner, text_buffer& out, std::string_view verbatim) {
    return spell(scanner, out, escaped_text(verbatim));
}

// The value that is written for a token whose own was dropped.
template <class Scanner, class Value = typename Scanner::value_type>
Value any_value() {
    static constexpr char byte = [] {
        unsigned char candidate = ' ';
        while (!Scanner::first.contains(static_cast<char>(candidate))) ++candidate;
        return static_cast<char>(candidate);
    }();
    if constexpr (std::same_as<Value, char>) {
        return byte;
    } else if constexpr (std::same_as<Value, std::string_view> && !requires { requires Scanner::is_quoted; }) {
        return {&byte, 1};
    } else {
        return {};
    }
}

}  // namespace quern::detail
