#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include <quern/core/byte_set.hpp>
#include <quern/core/printable.hpp>

namespace quern {

/// Finds what a misspelt name was meant to be. Offer it each name that exists; letter case is ignored.
///
///     quern::nearest_name guess("stev");
///     for (const auto& known : commands) guess.offer(known.name);
class nearest_name {
public:
    explicit nearest_name(std::string_view wrong)
        : wrong_(wrong), most_edits_(std::min<std::size_t>(wrong.size() / 3, 3)) {}

    /// True if it is the best so far. The first of equals wins.
    bool offer(std::string_view name) {
        const std::size_t gap = std::max(name.size(), wrong_.size()) - std::min(name.size(), wrong_.size());
        if (gap > most_edits_ || name.size() > longest || name.empty()) return false;
        const std::size_t edits = edits_to(name);
        if (edits > most_edits_ || (edits == most_edits_ && !best_.empty())) return false;
        best_ = name;
        most_edits_ = edits;
        return true;
    }

    /// Empty if none was near: within one edit for every three bytes, and three at most.
    [[nodiscard]] std::string_view best() const { return best_; }

    /// What to add to a message: `; did you mean 'setv'?`, or nothing.
    [[nodiscard]] std::string hint() const {
        return best_.empty() ? "" : "; did you mean " + detail::quoted_briefly(best_) + "?";
    }

private:
    static constexpr std::size_t longest = 64;

    // An edit adds, drops or changes a byte, or swaps two neighbours.
    [[nodiscard]] std::size_t edits_to(std::string_view name) const {
        const auto same = [&](std::size_t i, std::size_t j) {
            return ascii::to_lower(wrong_[i - 1]) == ascii::to_lower(name[j - 1]);
        };
        std::array<std::array<std::size_t, longest + 1>, 3> rows;  // NOLINT(*-member-init): only what was set is read.
        for (std::size_t j = 0; j <= name.size(); ++j) rows[0][j] = j;
        for (std::size_t i = 1; i <= wrong_.size(); ++i) {
            auto& row = rows[i % 3];
            const auto& above = rows[(i + 2) % 3];
            std::size_t least = row[0] = i;
            for (std::size_t j = 1; j <= name.size(); ++j) {
                row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
                if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                    row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
                least = std::min(least, row[j]);
            }
            if (least > most_edits_) return least;
        }
        return rows[wrong_.size() % 3][name.size()];
    }

    std::string_view wrong_;
    std::string_view best_;
    std::size_t most_edits_;
};

}  // namespace quern
