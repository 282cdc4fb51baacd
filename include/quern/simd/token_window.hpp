#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/simd/token_table.hpp>

namespace quern::simd {

// The tokens of the part of the input that the parser has reached. It slides forward on demand, so the table stays in
// the first-level cache, and text that has no runs is never tokenized.
class token_window {
public:
    static constexpr std::size_t absent = SIZE_MAX;
    // One of these is reason enough to start the kernel.
    static constexpr std::size_t long_run = 12;

    // With no kernel, no token is ever found.
    token_window(const char* begin, const char* end, const token_classes& classes, kernel_use use)
        : base_(begin), end_(end), idle_until_(use.kernel == nullptr ? end : begin), classes_(&classes), use_(use) {
        table_.count = 0;
        table_.starts[0] = table_.starts[1] = table_.starts[2] = 0;
    }

    // The index of the token that starts at `at`, if it and `count - 1` more are in the window.
    [[nodiscard]] QUERN_INLINE std::size_t find(const char* at, std::size_t count) {
        const std::ptrdiff_t offset = at - base_;
        std::size_t token = next_;
        // The grammar has mostly read a word or two by itself since the last run.
        if (table_.starts[token] != offset) {
            ++token;
            if (table_.starts[token] != offset) ++token;
        }
        if (table_.starts[token] == offset && token + count <= table_.count) [[likely]] {
            return token;
        }
        return at < idle_until_ ? absent : seek(at, count);
    }

    QUERN_INLINE void consume(std::size_t token, std::size_t count) {
        next_ = token + count;
        consumed_ += count;
    }

    [[nodiscard]] QUERN_INLINE const token_table& table() const { return table_; }
    [[nodiscard]] QUERN_INLINE const char* start_of(std::size_t token) const { return position(table_.starts[token]); }
    [[nodiscard]] QUERN_INLINE const char* end_of(std::size_t token) const { return position(table_.ends[token]); }
    // How many tokens the grammar has taken from the kernel so far.
    [[nodiscard]] std::size_t consumed() const { return consumed_; }

private:
    // In bytes for each token that the grammar takes.
    static constexpr std::ptrdiff_t widest_spacing = 32;
    static constexpr std::ptrdiff_t enough_asked = 48;
    // With fewer bytes left, the kernel would start too late to pay.
    static constexpr std::ptrdiff_t least_bytes_left = 4 * enough_asked;

    [[nodiscard]] QUERN_INLINE const char* position(std::size_t offset) const { return not_null(base_ + offset); }

    QUERN_NOINLINE std::size_t seek(const char* at, std::size_t count) {
        if (at == end_) return absent;
        const std::ptrdiff_t offset = at - base_;
        if (offset >= 0 && offset < size_) {
            std::size_t token = next_;
            while (token > 0 && table_.starts[token - 1] >= offset) --token;
            while (table_.starts[token] < offset) ++token;
            next_ = std::min(token, table_.count);
            if (token + count <= table_.count) return table_.starts[token] == offset ? token : absent;
            if (offset == 0 || base_ + size_ == end_) return absent;
        }
        if (!is_worth_filling(at, count)) return absent;
        fill(at);
        return count <= table_.count && table_.starts[0] == 0 ? 0 : absent;
    }

    // Tokenizing only pays if the grammar takes a good share of the tokens. After a window that did not, and at the
    // start, the grammar must first ask for enough of them.
    bool is_worth_filling(const char* at, std::size_t count) {
        if (size_ != 0) {
            const std::size_t taken = consumed_ - consumed_before_fill_;
            const bool paid = 3 * taken >= table_.count && widest_spacing * static_cast<std::ptrdiff_t>(taken) >= size_;
            if (!paid) return rest(at);
            next_rest_ = 0;
            return true;
        }
        if (use_.is_eager || count >= long_run) return true;
        if (asked_ == 0) {
            first_asked_ = at;
            if (end_ - at < least_bytes_left) idle_until_ = end_;
        }
        if (at - first_asked_ > widest_spacing * enough_asked) return rest(at);
        asked_ += static_cast<std::ptrdiff_t>(count);
        return asked_ >= enough_asked;
    }

    // For twice as long each time. One poor window is forgiven, and then this is true.
    bool rest(const char* at) {
        constexpr std::ptrdiff_t longest_rest = 1 << 16;
        const std::ptrdiff_t length = std::exchange(next_rest_, std::min(2 * next_rest_ + 1024, longest_rest));
        if (length == 0 && size_ != 0) return true;
        idle_until_ = at + std::min(length, end_ - at);
        size_ = asked_ = 0;
        return false;
    }

    void fill(const char* at) {
        const auto remaining = static_cast<std::size_t>(end_ - at);
        const bool is_last = remaining <= token_table::most_bytes;
        // One short of whole blocks, since a token's end is marked on the byte after it.
        const std::size_t size = is_last ? remaining : token_table::usual_bytes - 1;
        if (is_last) {
            std::memcpy(padded_, at, size);
            std::memset(padded_ + size, 0, token_table::overread);
        }
        use_.kernel(is_last ? padded_ : at, size, is_last, *classes_, table_);
        std::memset(table_.kinds + table_.count, token_kind::other, 8);
        base_ = at;
        size_ = static_cast<std::ptrdiff_t>(size);
        next_ = 0;
        consumed_before_fill_ = consumed_;
    }

    const char* base_;
    const char* end_;
    const char* idle_until_;
    std::size_t next_ = 0;
    std::size_t consumed_ = 0;
    std::size_t consumed_before_fill_ = 0;
    std::ptrdiff_t size_ = 0;
    std::ptrdiff_t next_rest_ = 0;
    std::ptrdiff_t asked_ = 0;
    const char* first_asked_ = nullptr;
    const token_classes* classes_;
    kernel_use use_;
    // Both are left unset, because a short parse must not pay for clearing them.
    token_table table_;
    char padded_[token_table::most_bytes + token_table::overread];
};

}  // namespace quern::simd
