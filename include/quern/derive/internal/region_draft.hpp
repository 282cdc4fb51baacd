#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <quern/derive/text_buffer.hpp>

namespace quern::detail {

// The bytes of one region while they are written. What lies at an offset goes after all else, innermost first, so a
// directory follows what it lists.
class region_draft {
public:
    // Stores an offset, or returns false if it does not fit.
    using patcher = bool (*)(char* at, std::size_t offset);

    struct mark_type {
        std::size_t out, tail, placeholders;
    };

    text_buffer out;
    // The word that bit fields are put into.
    std::uint64_t word = 0;

    [[nodiscard]] std::size_t size() const { return out.view().size() + tail_.size(); }

    // The next bytes stand for the offset of a record's member.
    void expect_offset(const void* member, const void* record, patcher patch) {
        placeholders_.push_back({member, record, patch, out.view().size(), level_});
    }

    bool write_elsewhere(const void* member, const void* record, auto write) {
        const std::size_t earlier = placeholders_.size();
        text_buffer outer = std::exchange(out, {});
        ++level_;
        const bool written = write();
        for (std::size_t i = earlier; i < placeholders_.size(); ++i) {
            if (placeholders_[i].level != level_) continue;
            placeholders_[i].position += tail_.size();
            placeholders_[i].level = in_tail;
        }
        --level_;
        for (std::size_t i = earlier; i-- > 0;) {
            if (placeholders_[i].member != member || placeholders_[i].record != record) continue;
            placeholders_[i].target = tail_.size();
            break;
        }
        tail_ += std::exchange(out, std::move(outer)).view();
        return written;
    }

    [[nodiscard]] mark_type mark() const { return {out.view().size(), tail_.size(), placeholders_.size()}; }
    void rewind(const mark_type& mark) {
        out.truncate(mark.out);
        tail_.resize(mark.tail);
        placeholders_.resize(mark.placeholders);
    }

    // False if an offset does not fit in its field.
    [[nodiscard]] bool finish(std::string& bytes) && {
        const std::size_t tail_start = out.view().size();
        bytes = std::move(out).take() + tail_;
        return std::ranges::all_of(placeholders_, [&](const placeholder& one) {
            const std::size_t position = one.position + (one.level == in_tail ? tail_start : 0);
            return !one.target || one.patch(bytes.data() + position, tail_start + *one.target);
        });
    }

private:
    static constexpr std::size_t in_tail = SIZE_MAX;

    struct placeholder {
        const void* member;
        const void* record;
        patcher patch;
        // In the text that is written at that level.
        std::size_t position;
        std::size_t level;
        std::optional<std::size_t> target{};
    };

    std::string tail_;
    std::vector<placeholder> placeholders_;
    std::size_t level_ = 0;
};

}  // namespace quern::detail
