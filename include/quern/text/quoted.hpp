#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include <quern/core/escaped_text.hpp>
#include <quern/core/utf8.hpp>
#include <quern/simd/byte_class.hpp>
#include <quern/text/internal/unicode_escape.hpp>
#include <quern/text/terminal.hpp>

namespace quern {

/// How a format spells its strings. Derive from it, and hide what differs.
///
///     struct single_quotes : quern::string_syntax {
///         static constexpr char quote = '\'';
///         static constexpr std::string_view escapes = "'\\n", meanings = "'\\\n";
///     };
struct string_syntax {
    static constexpr char quote = '"';
    /// If this is the quote, a doubled quote stands for one, as in CSV.
    static constexpr char escape = '\\';
    /// The bytes that may follow the escape, and what each stands for.
    static constexpr std::string_view escapes = "\"\\nrt";
    static constexpr std::string_view meanings = "\"\\\n\r\t";
    /// Whether `\uXXXX` gives UTF-8.
    static constexpr bool unicode_escapes = false;
    /// Bytes that cannot stand unescaped.
    static constexpr byte_set forbidden{};
    static constexpr bool checks_utf8 = false;
};

namespace detail {

template <std::derived_from<string_syntax> Syntax>
struct string_scanner {
    static_assert(Syntax::escapes.size() == Syntax::meanings.size(), "quern: each escape needs one meaning");

    using value_type = escaped_text;
    using syntax = Syntax;
    static constexpr std::string_view name = "string";
    static constexpr byte_set first = byte_set::of(Syntax::quote);

    QUERN_INLINE static const char* scan(const char* at, scan_context context, escaped_text& value) {
        const char* const stop = simd::find_first<notable>(at + 1, context.end());
        if (doubles_quotes || stop == context.end() || *stop != Syntax::quote) {
            const reading read = scan_rest(at, stop, context);
            if (read.close == nullptr) return nullptr;
            value = escaped_text({at + 1, read.close}, read.has_escapes ? decode : nullptr);
            return read.close + 1;
        }
        value = escaped_text({at + 1, stop});
        return stop + 1;
    }

    static void decode(std::string_view spelling, std::string& out) {
        for (std::size_t at = spelling.find(Syntax::escape); at != none; at = spelling.find(Syntax::escape)) {
            out += spelling.substr(0, at);
            spelling.remove_prefix(at);
            if (Syntax::unicode_escapes && spelling[1] == 'u') {
                const unicode_escape escape = read_unicode_escape(spelling);
                utf8::append(out, escape.code_point);
                spelling.remove_prefix(escape.length);
            } else {
                out += doubles_quotes ? Syntax::quote : Syntax::meanings[Syntax::escapes.find(spelling[1])];
                spelling.remove_prefix(2);
            }
        }
        out += spelling;
    }

private:
    static constexpr std::size_t none = std::string_view::npos;
    static constexpr bool doubles_quotes = Syntax::escape == Syntax::quote;
    static constexpr byte_set notable =
        first | byte_set::of(Syntax::escape) | Syntax::forbidden | (Syntax::checks_utf8 ? ~ascii::all : byte_set{});

    struct reading {
        const char* close = nullptr;
        bool has_escapes = false;
    };

    QUERN_NOINLINE static reading scan_rest(const char* open, const char* at, scan_context context) {
        const char* const end = context.end();
        bool has_escapes = false;
        for (; at != nullptr; at = at == nullptr ? nullptr : simd::find_first<notable>(at, end)) {
            if (at == end) return {context.fail_unclosed(open, "this string is never closed")};
            if (*at == Syntax::escape && (!doubles_quotes || (at + 1 != end && at[1] == Syntax::quote))) {
                has_escapes = true;
                at = doubles_quotes ? at + 2 : pass_escape(at, context);
            } else if (*at == Syntax::quote) {
                return {at, has_escapes};
            } else if (simd::is_in<Syntax::forbidden>(*at)) {
                at = fail_forbidden(at, context);
            } else {
                at = pass_utf8(at, context);
            }
        }
        return {};
    }

    QUERN_INLINE static const char* pass_escape(const char* at, scan_context context) {
        if (at + 1 == context.end()) return at + 1;
        if (simd::is_in<byte_set(Syntax::escapes)>(at[1])) return at + 2;
        if (!Syntax::unicode_escapes || at[1] != 'u') {
            return context.fail(at, "bad-escape", in_quotes({at, 2}) + " is not an escape");
        }
        const unicode_escape escape = read_unicode_escape({at, context.end()});
        return escape.length != 0 ? at + escape.length : context.fail(at, "bad-escape", escape.problem);
    }

    QUERN_INLINE static const char* pass_utf8(const char* at, scan_context context) {
        do {
            const std::size_t length = utf8::sequence_length(at, context.end());
            if (length == 0) return context.fail(at, "encoding", "the byte " + in_quotes({at, 1}) + " is not UTF-8");
            at += length;
        } while (at != context.end() && simd::is_in<~ascii::all - Syntax::forbidden>(*at));
        return at;
    }

    QUERN_COLD static const char* fail_forbidden(const char* at, scan_context context) {
        if (ascii::line_break.contains(*at))
            return context.fail(at, "unclosed", "this string is not closed on its line");
        return context.fail(at, "bad-character", in_quotes({at, 1}) + " must be escaped in a string");
    }
};

}  // namespace detail

inline namespace dsl {

/// A quoted string, as a `quern::escaped_text`. Its escapes are checked now and decoded on request, or at once if it
/// is bound to a `std::string`.
template <std::derived_from<string_syntax> Syntax = string_syntax>
inline constexpr terminal<detail::string_scanner<Syntax>> quoted{};

}  // namespace dsl
}  // namespace quern
