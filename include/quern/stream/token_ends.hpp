#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <quern/text/bytes.hpp>
#include <quern/text/comment.hpp>
#include <quern/text/internal/boundary.hpp>
#include <quern/text/literal.hpp>
#include <quern/text/quoted.hpp>

// Whether more input could change what a scanner made of the text from `start`. It got to `next`, or mismatched if that
// is null. `pass_inside` lets a stream wait in a long token without reading it again: see `waiting`.
namespace quern::detail {

// `pass` goes on from a place inside a token. It gives how far that is still inside, or null if the token may have
// ended.
struct waiting {
    const char* (*pass)(const char* at, const char* end) = nullptr;
    std::size_t skipped = 0;
};

template <byte_set Inside>
const char* pass_bytes(const char* at, const char* end) {
    return simd::find_first<~Inside>(at, end) == end ? end : nullptr;
}

// Numbers, and any scanner of the user's: `1` may become `1e+5`.
inline constexpr byte_set word_like = ascii::word | byte_set("+-.") | ~ascii::all;

template <class Scanner>
QUERN_INLINE bool may_change(Scanner /*scanner*/, const char* start, const char* next, const char* end) {
    // An exponent's start is the most that a number passes over unused.
    if (next != nullptr && end - next > 2) return false;
    return pass_bytes<word_like>(next != nullptr ? next : start, end) != nullptr;
}
template <class Scanner>
waiting how_to_wait(Scanner /*scanner*/) {
    constexpr bool is_number = requires { Scanner::syntax; };
    return {is_number ? pass_bytes<word_like> : nullptr};
}

template <fixed_string Text, bool AnyCase, byte_set NotBefore>
QUERN_INLINE bool may_change(text_scanner<Text, AnyCase, NotBefore> /*scanner*/, const char* start, const char* next,
                             const char* end) {
    if (next != nullptr) return !NotBefore.empty() && next == end;
    const std::string_view rest(start, end);
    return rest.size() < Text.view().size() && (AnyCase || Text.view().starts_with(rest));
}

template <byte_set Set, fixed_string Name>
QUERN_INLINE bool may_change(byte_scanner<Set, Name> /*scanner*/, const char* /*start*/, const char* /*next*/,
                             const char* /*end*/) {
    return false;
}

QUERN_INLINE bool may_change(line_end_scanner /*scanner*/, const char* start, const char* next, const char* end) {
    return next == end && next == start + 1 && *start == '\r';
}

template <byte_set First, byte_set Rest, fixed_string Name>
QUERN_INLINE bool may_change(run_scanner<First, Rest, Name> /*scanner*/, const char* /*start*/, const char* next,
                             const char* end) {
    return next == end;
}
template <byte_set First, byte_set Rest, fixed_string Name>
waiting how_to_wait(run_scanner<First, Rest, Name> /*scanner*/) {
    return {pass_bytes<Rest>, 1};
}

template <fixed_string Opener, fixed_string Closer>
QUERN_INLINE bool may_change(comment_scanner<Opener, Closer> /*scanner*/, const char* start, const char* next,
                             const char* end) {
    return next != nullptr ? Closer.view().empty() && next == end
                           : may_change(text_scanner<Opener>{}, start, next, end);
}
template <fixed_string Opener, fixed_string Closer>
waiting how_to_wait(comment_scanner<Opener, Closer> /*scanner*/) {
    constexpr auto pass_block = [](const char* at, const char* end) -> const char* {
        const std::string_view rest(at, end);
        if (rest.contains(Closer.view())) return nullptr;
        return end - std::min(rest.size(), Closer.view().size() - 1);
    };
    return {Closer.view().empty() ? pass_bytes<~ascii::line_break> : +pass_block, Opener.view().size()};
}

template <class Syntax, bool IsQuoted>
QUERN_INLINE bool may_change(string_scanner<Syntax, IsQuoted> /*scanner*/, const char* /*start*/, const char* next,
                             const char* end) {
    return (!IsQuoted || Syntax::escape == Syntax::quote) && next == end;
}
template <class Syntax, bool IsQuoted>
waiting how_to_wait(string_scanner<Syntax, IsQuoted> /*scanner*/) {
    return {string_scanner<Syntax, IsQuoted>::pass_inside, IsQuoted ? 1 : 0};
}

}  // namespace quern::detail
