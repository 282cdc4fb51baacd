#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <string>
#include <string_view>

#include <quern/core/escaped_text.hpp>
#include <quern/core/utf8.hpp>
#include <quern/simd/byte_class.hpp>
#include <quern/text/escapes.hpp>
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
    /// For `unquoted`: the bytes that the text stops before.
    static constexpr byte_set ends{};

    /// If this is the quote, a doubled quote stands for one, as in CSV.
    static constexpr char escape = '\\';
    /// The bytes that may follow the escape, and what each stands for.
    static constexpr std::string_view escapes = "\"\\nrt";
    static constexpr std::string_view meanings = "\"\\\n\r\t";
    /// Whether any other byte may follow it too, and stands for itself.
    static constexpr bool escapes_any = false;
    /// Whether `\uXXXX` gives UTF-8.
    static constexpr bool unicode_escapes = false;
    /// Whether a raw CRLF or CR reads as LF, so that a string of several lines is the same however its file was saved.
    static constexpr bool folds_line_breaks = false;
    /// An `escape_style`, in place of the six members above.
    using style = void;

    /// Bytes that cannot stand unescaped.
    static constexpr byte_set forbidden{};
    static constexpr bool checks_utf8 = false;
    /// Whether most are among a few short names, as keys are. It only changes the speed.
    static constexpr bool are_names = false;
};

namespace detail {

template <class Syntax>
struct listed_escapes {
    static_assert(Syntax::escapes.size() == Syntax::meanings.size(), "quern: each escape needs one meaning");

    static constexpr bool doubles_quotes = Syntax::escape == Syntax::quote;
    static constexpr byte_set starts = byte_set::of(Syntax::escape) | byte_set(Syntax::folds_line_breaks ? "\r" : "");
    // A line break or a tab is escaped where it can be, even if it need not be.
    static constexpr byte_set written =
        starts | (doubles_quotes ? byte_set{} : byte_set(Syntax::meanings) & ascii::control);
    static constexpr byte_set letters = doubles_quotes        ? byte_set::of(Syntax::quote)
                                        : Syntax::escapes_any ? ~byte_set{}
                                                              : byte_set(Syntax::escapes);

    QUERN_INLINE static escape read(std::string_view text) {
        if (Syntax::folds_line_breaks && text[0] == '\r')
            return text.size() == 1 ? escape::cut() : escape::of_byte(text[1] == '\n' ? 2 : 1, '\n');
        if (doubles_quotes)
            return text.size() > 1 && text[1] == Syntax::quote ? escape::of_byte(2, Syntax::quote) : escape{};
        if (text.size() == 1) return escape::cut();
        if (Syntax::unicode_escapes && text[1] == 'u') return read_unicode_escape(text);
        if (!simd::is_in<letters>(text[1])) return {.problem = "this is not an escape"};
        return escape::of_byte(2, meaning_of[static_cast<unsigned char>(text[1])]);
    }

    static std::string spell(char byte) {
        const std::size_t index = doubles_quotes ? std::string_view::npos : Syntax::meanings.find(byte);
        if (index != std::string_view::npos) return {Syntax::escape, Syntax::escapes[index]};
        if (letters.contains(byte) && !Syntax::escapes.contains(byte)) return {Syntax::escape, byte};
        if (doubles_quotes) return std::string(byte == Syntax::quote ? 2 : 0, byte);
        return Syntax::unicode_escapes && ascii::all.contains(byte) ? hex_escape({Syntax::escape, 'u', '0', '0'}, byte)
                                                                    : "";
    }

private:
    static constexpr auto meaning_of = [] {
        std::array<char, 256> table{};
        for (std::size_t byte = 0; byte < table.size(); ++byte) table[byte] = static_cast<char>(byte);
        for (std::size_t i = 0; i < Syntax::escapes.size(); ++i)
            table[static_cast<unsigned char>(Syntax::escapes[i])] = Syntax::meanings[i];
        return table;
    }();
};

template <std::derived_from<string_syntax> Syntax, bool IsQuoted>
struct string_scanner {
    static constexpr bool is_verbatim = std::is_same_v<typename Syntax::style, no_escapes>;
    static constexpr bool is_quoted = IsQuoted;
    using value_type = mp::mp_if_c<is_verbatim, std::string_view, escaped_text>;
    static constexpr bool has_listed_escapes = std::is_void_v<typename Syntax::style>;
    using style = mp::mp_if_c<has_listed_escapes, listed_escapes<Syntax>, typename Syntax::style>;
    static_assert(has_listed_escapes || escape_style<style>, "quern: this style lacks a member of quern::escape_style");

    static constexpr std::string_view name = IsQuoted ? "string" : "text";
    static constexpr byte_set ends = IsQuoted ? byte_set::of(Syntax::quote) : Syntax::ends;
    static constexpr byte_set first = IsQuoted ? ends : ~ends | style::starts;
    // What cannot simply be passed.
    static constexpr byte_set notable =
        ends | style::starts | Syntax::forbidden | (Syntax::checks_utf8 ? ~ascii::all : byte_set{});

    QUERN_INLINE static const char* scan(const char* at, scan_context context, value_type& value) {
        const char* const start = at + (IsQuoted ? 1 : 0);
        reading read{first_notable(start, context.end())};
        if (read.stop == context.end() || !is_plain_end(read.stop, context.end())) [[unlikely]] {
            read = scan_rest(at, read.stop, context);
            if (read.stop == nullptr) return nullptr;
        }
        if (!IsQuoted && read.stop == start) return nullptr;
        if constexpr (is_verbatim) {
            value = {start, read.stop};
        } else {
            value = escaped_text({start, read.stop}, read.has_escapes ? decode : nullptr);
        }
        return read.stop + (IsQuoted ? 1 : 0);
    }

    static void decode(std::string_view spelling, std::string& out) {
        const char* const end = spelling.data() + spelling.size();
        for (const char* at = spelling.data();;) {
            const char* const stop = simd::find_first<style::starts>(at, end);
            out.append(at, stop);
            if (stop == end) return;
            const escape found = style::read({stop, end});
            found.append_to(out);
            // A spelling that no parse has accepted may have a bad escape.
            at = stop + std::max<std::size_t>(found.length, 1);
        }
    }

    // For streams: how far text that is known to be inside the token goes on being so, or null if it may have ended.
    static const char* pass_inside(const char* at, const char* end) {
        while ((at = simd::find_first<ends | style::starts | Syntax::forbidden>(at, end)) != end) {
            if (!simd::is_in<style::starts>(*at)) return nullptr;
            const escape found = style::read({at, end});
            if (found.length == 0) return found.is_cut ? at : nullptr;
            at += found.length;
        }
        return at;
    }

private:
    struct reading {
        const char* stop = nullptr;
        bool has_escapes = false;
    };

    QUERN_INLINE static const char* first_notable(const char* at, const char* end) {
        if constexpr (Syntax::are_names) {
            return simd::find_end_of_name<notable, 16>(at, end);
        } else {
            return simd::find_first<notable>(at, end);
        }
    }

    QUERN_INLINE static bool is_plain_end(const char* at, [[maybe_unused]] const char* end) {
        if (!simd::is_in<ends>(*at)) return false;
        if constexpr (ends.overlaps(style::starts)) {
            const escape found = style::read({at, end});
            return found.length == 0 && found.problem.empty();
        }
        return true;
    }

    QUERN_NOINLINE static reading scan_rest(const char* open, const char* at, scan_context context) {
        const char* const end = context.end();
        bool has_escapes = false;
        for (; at != end; at = simd::find_first<notable>(at, end)) {
            if (simd::is_in<style::starts>(*at)) {
                escape found = style::read({at, end});
                if (found.is_cut)
                    return {IsQuoted ? fail_unclosed(open, context) : context.fail_unclosed(at, found.problem)};
                if (!found.problem.empty()) return {context.fail(at, "bad-escape", found.problem)};
                if (found.length == 0) return {at, has_escapes};
                has_escapes = true;
                at += found.length;
            } else if (simd::is_in<ends>(*at)) {
                return {at, has_escapes};
            } else {
                at = simd::is_in<Syntax::forbidden>(*at) ? fail_forbidden(at, context) : pass_utf8(at, context);
                if (at == nullptr) return {};
            }
        }
        return {IsQuoted ? fail_unclosed(open, context) : end, has_escapes};
    }

    QUERN_INLINE static const char* pass_utf8(const char* at, scan_context context) {
        do {
            if (context.end() - at >= 8 && utf8::starts_with_two_of_three_bytes(at)) {
                at += 6;
                continue;
            }
            const std::size_t length = utf8::sequence_length(at, context.end());
            if (length == 0) return context.fail(at, "encoding", "the byte " + in_quotes({at, 1}) + " is not UTF-8");
            at += length;
        } while (at != context.end() && simd::is_in<~ascii::all - Syntax::forbidden>(*at));
        return at;
    }

    QUERN_COLD static const char* fail_unclosed(const char* open, scan_context context) {
        return context.fail_unclosed(open, "this string is never closed");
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
inline constexpr terminal<detail::string_scanner<Syntax, true>> quoted{};

/// The same with no quotes: one byte or more, up to one of the syntax's `ends` that starts no escape.
template <std::derived_from<string_syntax> Syntax>
    requires(!Syntax::ends.empty())
inline constexpr terminal<detail::string_scanner<Syntax, false>> unquoted{};

}  // namespace dsl
}  // namespace quern
