#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <quern/core/huge_pages.hpp>
#include <quern/derive/text_buffer.hpp>

namespace quern::detail {

// The bytes of one region while they are written. What lies at an offset goes after all else, innermost first, so a
// directory follows what it lists.
class region_draft {
public:
    // Stores an offset or a size, or returns false if it does not fit.
    using patcher = bool (*)(char* at, std::size_t offset);

    struct mark_type {
        std::size_t out, tail, placeholders;
    };

    text_buffer out;
    // The word that bit fields are put into.
    std::uint64_t word = 0;

    [[nodiscard]] std::size_t size() const { return out.view().size() + tail_.view().size(); }

    // The next bytes stand for the offset or the size of a record's member.
    void expect(const void* member, const void* record, patcher patch) {
        if (placeholders_.size() == placeholders_.capacity())
            reserve_on_huge_pages(placeholders_, 2 * placeholders_.size() + 8);
        placeholders_.emplace_back(member, record, patch, out.view().size());
    }

    bool write_elsewhere(const void* member, const void* record, auto write) {
        const std::size_t earlier = placeholders_.size();
        const std::size_t start = out.view().size();
        const bool written = write();
        for (placeholder& one : std::span(placeholders_).subspan(earlier)) {
            if (!std::exchange(one.is_in_tail, true)) one.position = tail_.view().size() + (one.position - start);
        }
        settle(earlier, member, record, tail_.view().size(), true);
        tail_.append(out.view().substr(start));
        out.truncate(start);
        return written;
    }

    bool write_measured(const void* member, const void* record, auto write) {
        const mark_type before = mark();
        const bool written = write();
        settle(before.placeholders, member, record, out.view().size() - before.out, false);
        return written;
    }

    [[nodiscard]] mark_type mark() const { return {out.view().size(), tail_.view().size(), placeholders_.size()}; }
    void rewind(const mark_type& mark) {
        out.truncate(mark.out);
        tail_.truncate(mark.tail);
        placeholders_.resize(mark.placeholders);
    }

    // False if an offset or a size does not fit in its field.
    [[nodiscard]] bool finish(std::string& bytes) && {
        const std::size_t tail_start = out.view().size();
        // The longer part mostly has room for the other.
        bytes = tail_.view().size() > tail_start ? std::move(std::move(tail_).take().insert(0, out.view()))
                                                 : std::move(std::move(out).take().append(tail_.view()));
        return std::ranges::all_of(placeholders_, [&](const placeholder& one) {
            const std::size_t position = one.position + (one.is_in_tail ? tail_start : 0);
            return !one.value ||
                   one.patch(bytes.data() + position, (one.counts_from_tail ? tail_start : 0) + *one.value);
        });
    }

private:
    struct placeholder {
        const void* member;
        const void* record;
        patcher patch;
        std::size_t position;
        std::optional<std::size_t> value{};
        bool is_in_tail = false;
        bool counts_from_tail = false;
    };

    // The last of the first `count` placeholders that is for this member.
    void settle(std::size_t count, const void* member, const void* record, std::size_t value, bool counts_from_tail) {
        while (count-- > 0) {
            placeholder& one = placeholders_[count];
            if (one.member != member || one.record != record) continue;
            one.value = value;
            one.counts_from_tail = counts_from_tail;
            return;
        }
    }

    text_buffer tail_;
    std::vector<placeholder> placeholders_;
};

}  // namespace quern::detail
