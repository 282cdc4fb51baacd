#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <quern/derive/dice.hpp>
#include <quern/derive/generator.hpp>

namespace quern::harness {

/// Changes an input a whole rule at a time, which reaches shapes that changes to bytes rarely do.
class mutator {
public:
    explicit mutator(const term& root) : root_(&root) {
        for (const term* one : terms_in(root, false)) {
            if (one->kind == term::form::rule) units_.push_back({one, one->match_length});
            if (one->item_length != nullptr) units_.push_back({&one->subject(), one->item_length});
        }
    }

    /// Finds text that some rule or item matches, and replaces, removes, repeats or adds to it. An input with no such
    /// text is replaced whole.
    [[nodiscard]] std::string mutate(std::string text, std::uint64_t seed) const {
        dice random(seed);
        generator maker(*root_, random.bits());
        const std::size_t size = std::size_t{1} << random.below(10);
        for (int round = 0; round < 8 && !units_.empty(); ++round) {
            const unit& chosen = random.pick(units_);
            const std::optional<span> found = find_match(chosen, text, random);
            if (!found) continue;
            const quern::detail::spacing& allowed = chosen.part->spacing;
            const std::string gap(allowed.blank == 0 ? 0 : 1, allowed.line_break ? '\n' : allowed.blank);
            const std::size_t change = random.below(4);
            if (change == 0) return text.erase(found->start, found->length);
            if (change == 1) return text.insert(found->start, text.substr(found->start, found->length) + gap);
            const std::string fresh =
                std::string(gap).append(maker.fragment(*chosen.part, size).value_or("")).append(gap);
            return text.replace(found->start, change == 2 ? found->length : 0, fresh);
        }
        return maker.fragment(*root_, size).value_or(text);
    }

private:
    struct unit {
        const term* part;
        std::size_t (*match_length)(std::string_view);
    };

    struct span {
        std::size_t start, length;
    };

    static std::optional<span> find_match(const unit& wanted, std::string_view text, dice& random) {
        constexpr std::size_t farthest_search = 200;
        const std::size_t from = random.below(text.size() + 1);
        for (std::size_t step = 0; step < std::min(farthest_search, text.size()); ++step) {
            const std::size_t start = (from + step) % text.size();
            // Not in the middle of a word.
            if (start != 0 && ascii::word.contains(text[start - 1]) && ascii::word.contains(text[start])) continue;
            const std::size_t length = wanted.match_length(text.substr(start));
            if (length != std::string_view::npos && length != 0) return span{start, length};
        }
        return std::nullopt;
    }

    const term* root_;
    std::vector<unit> units_;
};

}  // namespace quern::harness
