#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

#include <quern/core/byte_set.hpp>
#include <quern/core/compiler.hpp>
#include <quern/derive/text_buffer.hpp>

namespace quern::detail {

// What the skipper before a token lets a writer put there.
struct spacing {
    // Zero if it passes neither a space nor a tab.
    char blank = 0;
    bool line_break = false;
};

template <class Skipper>
constexpr spacing spacing_of() {
    if constexpr (std::is_void_v<Skipper>) {
        return {};
    } else {
        constexpr byte_set blanks = Skipper::blanks;
        return {blanks.contains(' ')    ? ' '
                : blanks.contains('\t') ? '\t'
                : blanks.contains('\n') ? '\n'
                                        : '\0',
                blanks.contains('\n')};
    }
}

enum class gap : std::uint8_t { none, blank, line_break };

struct page_mark {
    std::size_t size;
    gap next_gap;
};

// Room in a text_buffer that is known to suffice. As a local variable, it lives in registers.
struct reserved_text {
    const char* begin;
    char* end;

    [[nodiscard]] QUERN_INLINE char* reserve(std::size_t /*count*/) const { return end; }
    QUERN_INLINE void commit(char* new_end) { end = new_end; }
    QUERN_INLINE void append(char byte) { *end++ = byte; }
    QUERN_INLINE void append(std::string_view text) { end = std::copy(text.begin(), text.end(), end); }
    [[nodiscard]] QUERN_INLINE std::string_view view() const { return {begin, end}; }
};

// Puts the blanks between tokens, for the writer and the generator.
template <class Buffer>
class typesetter {
public:
    // Indenting without bound would make deep data quadratic.
    static constexpr std::size_t deepest_indent = 32;
    static constexpr std::size_t longest_gap = 1 + 2 * deepest_indent;

    Buffer out{};

    // Goes on in reserved room, until `take_over`.
    [[nodiscard]] QUERN_INLINE typesetter<reserved_text> hand_on(std::size_t room) {
        typesetter<reserved_text> next;
        next.out.end = out.reserve(room);
        next.out.begin = out.view().data();
        next.next_gap_ = next_gap_;
        next.depth_ = depth_;
        return next;
    }
    QUERN_INLINE void take_over(const typesetter<reserved_text>& from) {
        out.commit(from.out.end);
        next_gap_ = from.next_gap_;
    }

    // Call before each token that a skipper precedes. After it, there is no gap until `end_token`.
    QUERN_INLINE void separate(spacing allowed) {
        if (next_gap_ == gap::line_break && allowed.line_break) {
            start_line();
        } else if (next_gap_ != gap::none && allowed.blank != 0) {
            out.append(allowed.blank);
        }
        next_gap_ = gap::none;
    }
    QUERN_INLINE void end_token() { next_gap_ = gap::blank; }

    QUERN_INLINE void want_line_break() { next_gap_ = out.view().empty() ? gap::none : gap::line_break; }
    QUERN_INLINE void want_no_blank() { next_gap_ = next_gap_ == gap::blank ? gap::none : next_gap_; }

    [[nodiscard]] std::size_t indent() {
        ++depth_;
        return out.view().size();
    }
    void outdent(std::size_t size_at_indent) {
        --depth_;
        next_gap_ = out.view().size() == size_at_indent ? gap::none : gap::line_break;
    }

    void finish(spacing allowed) {
        if (allowed.line_break && !out.view().empty() && !out.view().ends_with('\n')) out.append('\n');
    }

    [[nodiscard]] QUERN_INLINE page_mark mark() const { return {out.view().size(), next_gap_}; }
    QUERN_INLINE void rewind(page_mark mark) {
        out.truncate(mark.size);
        next_gap_ = mark.next_gap;
    }

private:
    template <class Other>
    friend class typesetter;

    QUERN_INLINE void start_line() {
        const std::size_t width = 2 * std::min(depth_, deepest_indent);
        char* const line = out.reserve(1 + width);
        line[0] = '\n';
        if (width != 0) std::memset(line + 1, ' ', width);
        out.commit(line + 1 + width);
    }

    gap next_gap_ = gap::none;
    std::size_t depth_ = 0;
};

}  // namespace quern::detail
