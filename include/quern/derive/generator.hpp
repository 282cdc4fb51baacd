#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <quern/derive/dice.hpp>
#include <quern/derive/internal/sampling.hpp>
#include <quern/derive/term.hpp>

namespace quern {

namespace detail {

inline std::size_t distance_from_size(std::string_view made, std::size_t wanted_size) {
    return std::max(wanted_size, made.size()) - std::min(wanted_size, made.size());
}

}  // namespace detail

/// Makes random text for the terms of a grammar. Walking a grammar is not enough, since an earlier branch, a look-ahead
/// or a check may object; so each rule and each item of a loop is parsed as soon as it is made, and made again if need
/// be.
class generator {
public:
    generator(const term& root, std::uint64_t seed) : root_(&root), random_(seed) {}

    /// A whole input of about `size` bytes that `is_valid` accepts.
    [[nodiscard]] std::optional<std::string> document(std::size_t size,
                                                      const std::function<bool(std::string_view)>& is_valid) {
        std::optional<std::string> best;
        std::vector<decision> taken_for_best;
        for (int round = 0; round < (best ? most_tries : 8 * most_tries); ++round) {
            if (best && detail::distance_from_size(*best, size) <= size / 8) break;
            // A check that remembers what it has seen may pass only short texts.
            std::optional<std::string> text =
                fragment(*root_, best || round < 2 ? size : size >> std::min(round - 1, 31));
            if (!text || (best && detail::distance_from_size(*best, size) <= detail::distance_from_size(*text, size)) ||
                !is_valid(*text))
                continue;
            best = std::move(text);
            taken_for_best = taken_;
        }
        reached_.insert(taken_for_best.begin(), taken_for_best.end());
        return best;
    }

    /// Text for one term, which is likely to match it.
    [[nodiscard]] std::optional<std::string> fragment(const term& part, std::size_t size) {
        page_ = {};
        taken_.clear();
        steps_left_ = 100'000 + 200 * size;
        if (!make(part, size)) return std::nullopt;
        if (&part == root_) page_.finish(last_spacing_);
        return std::move(page_.out).take();
    }

    /// How many branches of the grammar's choices no document has had so far.
    [[nodiscard]] std::size_t branches_not_reached() const {
        std::size_t count = 0;
        for (const term* one : terms_in(*root_, false)) {
            if (one->kind != form::choice) continue;
            for (const term* branch : one->parts) count += reached_.contains({one, branch}) ? 0U : 1U;
        }
        return count;
    }

private:
    using form = term::form;
    using decision = std::pair<const term*, const term*>;
    static constexpr int most_tries = 8;
    static constexpr std::size_t deepest_call = 64;

    struct mark_type {
        detail::page_mark page;
        std::size_t taken;
    };
    [[nodiscard]] mark_type mark() const { return {page_.mark(), taken_.size()}; }
    void rewind(const mark_type& earlier) {
        page_.rewind(earlier.page);
        taken_.resize(earlier.taken);
    }
    [[nodiscard]] std::size_t size() const { return page_.out.view().size(); }
    [[nodiscard]] std::size_t room_until(std::size_t end) const { return end - std::min(end, size()); }
    [[nodiscard]] std::string_view text_from(std::size_t start) const { return page_.out.view().substr(start); }

    // `budget` is the size to aim at. Only what `grows` can follow it.
    bool make(const term& part, std::size_t budget) {
        if (steps_left_ == 0) return false;
        --steps_left_;
        budget = std::min(budget, part.usual_bytes);
        switch (part.kind) {
            case form::literal:
            case form::token:
            case form::opaque:
                return make_token(part);
            case form::input_end:
            case form::ahead:
            case form::not_ahead:
                return true;
            case form::choice:
                return make_choice(part, budget);
            case form::repeat:
                return make_repeat(part, budget);
            case form::rule:
            case form::checked:
                return make_checked(part, budget);
            case form::call:
                return make_call(part, budget);
            default:
                return make_in_layout(part, budget);
        }
    }

    bool make_in_layout(const term& part, std::size_t budget) {
        if (part.kind == form::lexeme) separate(part);
        if (part.kind == form::new_line) page_.want_line_break();
        if (part.kind == form::attached) page_.want_no_blank();
        const std::size_t start = part.kind == form::indented ? page_.indent() : size();
        const bool made = make_sequence(part, part.kind == form::lexeme && !calls(part) ? 0 : budget);
        if (part.kind == form::indented) page_.outdent(start);
        if (part.kind == form::end_line_if && part.ends_line(text_from(start))) page_.want_line_break();
        return made;
    }

    bool make_sequence(const term& sequence, std::size_t budget) {
        const std::size_t end = size() + budget;
        auto sharers = static_cast<std::size_t>(
            std::ranges::count_if(sequence.parts, [&](const term* step) { return grows(*step); }));
        return std::ranges::all_of(sequence.parts, [&](const term* step) {
            return make(*step, grows(*step) ? room_until(end) / sharers-- : 0);
        });
    }

    static bool is_line_end(const term& part) {
        return part.kind == form::token && part.text == detail::line_end_scanner::name;
    }

    bool make_token(const term& token) {
        const std::string text = token.sample != nullptr ? token.sample(random_) : guess(token);
        if (text.empty() && token.kind != form::opaque) return false;
        if (!is_line_end(token)) separate(token);
        page_.out.append(text);
        page_.end_token();
        if (is_line_end(token)) page_.want_no_blank();
        return true;
    }

    // For a parser that has no sample of its own, whatever it takes of random text.
    std::string guess(const term& token) {
        for (int round = 0; round < 1000 && token.match_length != nullptr; ++round) {
            std::string text(
                1, detail::random_byte(random_.one_in(2) ? ascii::word : ~ascii::word - ascii::space, random_));
            text += detail::random_bytes(
                random_.pick(std::array{ascii::digit, ascii::hex_digit, ascii::lower, ascii::all}), random_);
            const std::size_t length = token.match_length(text);
            if (length != std::string_view::npos && length != 0) return text.substr(0, length);
        }
        return {};
    }

    // Now and then with a comment, or whatever else the skipper passes.
    void separate(const term& before) {
        page_.separate(before.spacing);
        if (before.skipper == nullptr) return;
        last_spacing_ = before.spacing;
        if (!before.spacing.line_break || !random_.one_in(64)) return;
        const mark_type start = mark();
        if (!make(*before.skipper, 0)) return rewind(start);
        page_.want_line_break();
        page_.separate(before.spacing);
    }

    bool make_choice(const term& choice, std::size_t budget) {
        constexpr std::size_t large = 256;
        std::vector<const term*> branches(choice.parts.begin(), choice.parts.end());
        for (std::size_t i = 1; i < branches.size(); ++i) std::swap(branches[i], branches[random_.below(i + 1)]);
        // Half the time the least used branch goes first, so that a rare one does not wait long.
        const bool is_fair = random_.one_in(2);
        // The end of the input is nearly always the wrong guess.
        const bool may_end = random_.one_in(16);
        const auto rank = [&](const term* branch) {
            const bool misses_size = budget >= large ? !grows(*branch) : budget == 0 && calls(*branch);
            return std::tuple(branch->kind == form::input_end && !may_end, misses_size,
                              is_fair ? uses_[{&choice, branch}] : 0);
        };
        const mark_type start = mark();
        while (!branches.empty()) {
            const auto best = std::ranges::min_element(branches, {}, rank);
            ++uses_[taken_.emplace_back(&choice, *best)];
            if (make(**best, budget)) return true;
            rewind(start);
            branches.erase(best);
        }
        return false;
    }

    bool make_repeat(const term& repeat, std::size_t budget) {
        const std::size_t end = size() + budget;
        const term& item = repeat.subject();
        const bool fills_budget = budget != 0 && grows(repeat);
        std::size_t wanted = repeat.least;
        while (wanted < repeat.most && !fills_budget && !calls(item) && random_.one_in(2)) ++wanted;

        // Where the last item starts, or where the next will if there is none to go back on.
        mark_type previous = mark();
        std::size_t retreats = 0;
        int failures = 0;
        for (std::size_t count = 0; count < wanted || (count < repeat.most && fills_budget && size() < end);) {
            const mark_type start = mark();
            if (make(item, repeat.is_loop() ? share_of(room_until(end)) : room_until(end)) &&
                stays_apart(repeat, previous.page.size, start.page.size, fills_budget)) {
                previous = start;
                failures = 0;
                ++count;
            } else {
                rewind(start);
                if (++failures < most_tries) continue;
                // Perhaps nothing can follow the item before, or the dice were only unlucky.
                if (!fills_budget || ++retreats > most_tries + count / 2) return count >= repeat.least;
                failures = 0;
                count -= previous.page.size == size() ? 0U : 1U;
                rewind(previous);
            }
        }
        return true;
    }

    // Items of very different sizes, so that large and small ones of each kind turn up.
    std::size_t share_of(std::size_t room) {
        return random_.one_in(3) ? 0
                                 : room >> (1 + random_.below(static_cast<std::size_t>(std::bit_width(room)) / 2 + 1));
    }

    // Whether the item before the new one stays as it was. A long loop cannot be made again, so there the new one must
    // also read as an item `by_itself`.
    [[nodiscard]] bool stays_apart(const term& repeat, std::size_t previous, std::size_t start, bool by_itself) const {
        if (repeat.item_length == nullptr) return true;
        if (size() == start || (by_itself && repeat.item_length(text_from(start)) != size() - start)) return false;
        return previous == start || repeat.item_length(text_from(previous)) == start - previous;
    }

    bool make_checked(const term& part, std::size_t budget) {
        const mark_type start = mark();
        for (int round = 1;; ++round) {
            if (!make(part.subject(), budget)) return false;
            // A rule that ends in a look-ahead only matches with what follows it, so the last word is its caller's.
            if (part.match_length == nullptr || round == most_tries) return true;
            if (part.match_length(text_from(start.page.size)) == size() - start.page.size) return true;
            rewind(start);
        }
    }

    bool make_call(const term& call, std::size_t budget) {
        if (depth_ == deepest_call) return false;
        ++depth_;
        const bool made = make(call.body(), budget);
        --depth_;
        return made;
    }

    struct traits {
        bool grows, calls;
    };

    const traits& traits_of(const term& part) {
        if (const auto known = traits_.find(&part); known != traits_.end()) return known->second;
        traits found{part.is_loop() || part.kind == form::call, part.kind == form::call};
        for (const term* inner : part.parts) found = {found.grows || grows(*inner), found.calls || calls(*inner)};
        // Long tokens and empty lines are no way to fill a file.
        if ((part.kind == form::lexeme && !found.calls) || (part.is_loop() && is_line_end(part.subject())) ||
            part.usual_bytes == 0)
            found.grows = false;
        if (part.kind == form::ahead || part.kind == form::not_ahead) found = {false, false};
        return traits_[&part] = found;
    }
    bool grows(const term& part) { return traits_of(part).grows; }
    bool calls(const term& part) { return traits_of(part).calls; }

    const term* root_;
    dice random_;
    detail::typesetter<text_buffer> page_;
    detail::spacing last_spacing_;
    std::size_t depth_ = 0;
    std::size_t steps_left_ = 0;
    std::vector<decision> taken_;
    std::set<decision> reached_;
    std::map<decision, std::size_t> uses_;
    std::map<const term*, traits> traits_;
};

}  // namespace quern
