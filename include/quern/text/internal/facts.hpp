#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <quern/core/byte_set.hpp>
#include <quern/text/internal/expectation.hpp>

namespace quern::detail {

inline constexpr std::size_t unbounded = UINT32_MAX;

// Whether a node can match without consuming. Nothing is known of a stock X3 parser.
enum class emptiness : std::uint8_t { never, unknown, possible };

// What is known of a node at compile time. The defaults describe the empty match.
struct facts {
    // The bytes that it can start with, after the skipper.
    byte_set first{};
    emptiness empty = emptiness::possible;
    // It may raise an error, or look at skipped text, even if the next byte is not in `first`.
    bool is_eager = false;
    // The second of those.
    bool sees_skipped_text = false;
    bool can_mismatch = false;
    // It may leave a value or a diagnostic, and may do so before a mismatch.
    bool has_effect = false;
    bool mismatches_after_effect = false;
    // It cannot match without reporting a problem.
    bool is_mistake = false;
    // It has a binary descriptor.
    bool is_binary = false;
    // How many values it hands to its sink.
    std::size_t least_values = 0;
    std::size_t most_values = 0;
    bool may_yield_even = true;
    bool may_yield_odd = false;
    // How many calls it can nest before consuming.
    std::size_t left_calls = 0;
    // The terminals that it would inline.
    std::size_t weight = 0;
    std::array<label, 24> labels{};
    std::size_t label_count = 0;

    friend constexpr bool operator==(const facts&, const facts&) = default;

    // A mismatch can be told from the next byte alone.
    [[nodiscard]] constexpr bool is_guardable() const { return empty == emptiness::never && !is_eager; }

    constexpr facts& yielding(std::size_t count) {
        least_values = most_values = count;
        may_yield_odd = count % 2 == 1;
        may_yield_even = !may_yield_odd;
        has_effect = has_effect || count != 0;
        return *this;
    }

    constexpr facts& labelled(label name) {
        label_count = 0;
        add_label(name);
        return *this;
    }

    constexpr void add_start_of(const facts& other) {
        first = first | other.first;
        is_eager = is_eager || other.is_eager;
        sees_skipped_text = sees_skipped_text || other.sees_skipped_text;
        for (std::size_t i = 0; i < other.label_count; ++i) add_label(other.labels[i]);
    }

private:
    constexpr void add_label(label name) {
        for (std::size_t i = 0; i < label_count; ++i) {
            if (labels[i] == name) return;
        }
        if (label_count + 1 < labels.size()) {
            labels[label_count++] = name;
        } else {
            labels.back() = {"others"};
            label_count = labels.size();
        }
    }
};

constexpr facts in_sequence(facts both, const facts& next) {
    if (both.empty != emptiness::never) both.add_start_of(next);
    if (both.empty == emptiness::possible) both.left_calls = std::max(both.left_calls, next.left_calls);
    both.empty = std::min(both.empty, next.empty);
    both.mismatches_after_effect |= next.mismatches_after_effect || (both.has_effect && next.can_mismatch);
    both.can_mismatch |= next.can_mismatch;
    both.has_effect |= next.has_effect;
    both.is_mistake |= next.is_mistake;
    both.is_binary |= next.is_binary;
    both.least_values = std::min(both.least_values + next.least_values, unbounded);
    both.most_values = std::min(both.most_values + next.most_values, unbounded);
    const bool may_be_odd = (both.may_yield_odd && next.may_yield_even) || (both.may_yield_even && next.may_yield_odd);
    both.may_yield_even = (both.may_yield_even && next.may_yield_even) || (both.may_yield_odd && next.may_yield_odd);
    both.may_yield_odd = may_be_odd;
    both.weight += next.weight;
    return both;
}

// A choice rolls each of its branches back, so it never mismatches after an effect.
constexpr facts in_choice(facts either, const facts& other) {
    either.add_start_of(other);
    either.left_calls = std::max(either.left_calls, other.left_calls);
    either.empty = std::max(either.empty, other.empty);
    either.mismatches_after_effect = false;
    either.can_mismatch &= other.can_mismatch;
    either.has_effect |= other.has_effect;
    either.is_mistake &= other.is_mistake;
    either.is_binary |= other.is_binary;
    either.least_values = std::min(either.least_values, other.least_values);
    either.most_values = std::max(either.most_values, other.most_values);
    either.may_yield_even |= other.may_yield_even;
    either.may_yield_odd |= other.may_yield_odd;
    either.weight += other.weight;
    return either;
}

}  // namespace quern::detail
