#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <quern/core/report.hpp>

namespace quern::detail {

// Why a stream's report is silent.
enum silence_reason : std::uint8_t { replaying = 1, following = 2 };

// How far the last attempt got in each loop that it was in, and in each long token that it had passed. An attempt takes
// the same turns as the one before it, so it meets these in the same order, and jumps ahead at each.
class replay_log {
public:
    static constexpr std::size_t none = SIZE_MAX;

    struct entry {
        const void* part;
        std::size_t start;
        std::size_t reached = start;
        std::size_t count = 0;
        // Of a loop over records: where its first round ended.
        std::size_t kept_until = none;
        report::mark_type problems{};
    };

    // The problems before the last entry were found before, so the report is silent up to there.
    void start_attempt(report& problems) {
        problems_ = &problems;
        next_ = 0;
        problems.silence(replaying, !entries_.empty());
    }
    // Those after it will be found again.
    void abandon_attempt() { problems_->rewind(entries_.empty() ? report::mark_type{} : entries_.back().problems); }

    [[nodiscard]] bool is_replaying() const { return next_ < entries_.size(); }
    [[nodiscard]] const entry& operator[](std::size_t index) const { return entries_[index]; }

    // The entry for a part that starts here. It is `none` for a part that was too short to be worth one.
    [[nodiscard]] std::size_t enter(const void* part, std::size_t start) {
        if (!is_replaying()) {
            entries_.push_back({.part = part, .start = start, .problems = problems_->mark()});
        } else if (entries_[next_].part != part || entries_[next_].start != start) {
            return none;
        } else if (next_ + 1 == entries_.size()) {
            problems_->silence(replaying, false);
        }
        return next_++;
    }

    void reach(std::size_t index, std::size_t offset, std::size_t count, bool has_records = false) {
        forget_from(index + 1);
        entry& one = entries_[index];
        one.reached = offset;
        one.count = count;
        one.problems = problems_->mark();
        if (has_records) one.kept_until = std::min(one.kept_until, offset);
    }

    void leave(std::size_t index) {
        constexpr std::size_t longest_reread = 64;
        if (index + 1 == entries_.size() && entries_[index].reached - entries_[index].start < longest_reread)
            forget_from(index);
    }

    void forget_from(std::size_t index) {
        entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index), entries_.end());
        next_ = index;
        problems_->silence(replaying, false);
    }

    // A loop goes on the same however many rounds it has had, so the text of all but its first can go. The first
    // stays, because what comes before the loop may look ahead into it.
    void drop_records(auto erase) {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const std::size_t from = entries_[index].kept_until;
            if (from >= entries_[index].reached) continue;
            const std::size_t length = entries_[index].reached - from;
            erase(from, length);
            entries_[index].reached = from;
            for (std::size_t later = index + 1; later < entries_.size(); ++later) {
                entry& one = entries_[later];
                one.start -= length;
                one.reached -= length;
                if (one.kept_until != none) one.kept_until -= length;
            }
        }
    }

private:
    std::vector<entry> entries_;
    std::size_t next_ = 0;
    report* problems_ = nullptr;
};

}  // namespace quern::detail
