#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <quern/derive/generator.hpp>
#include <quern/derive/internal/inventor.hpp>
#include <quern/derive/model.hpp>
#include <quern/derive/write.hpp>

namespace quern {
namespace detail {

template <spec Spec>
std::optional<std::string> find_sample(std::uint64_t seed, std::size_t size) {
    return generator(model_of<Spec>(), seed).document(size, [](std::string_view text) {
        return static_cast<bool>(validate<Spec>(text));
    });
}

// Counts grow until they use the budget up, and the budget until it makes up for compression.
template <layout_spec Spec>
std::optional<std::string> find_sample(std::uint64_t seed, std::size_t size) {
    dice random(seed);
    invention_plan plan{size, 1};
    std::optional<std::string> best;
    for (int round = 0; round < (best ? 48 : 256) && (!best || distance_from_size(*best, size) > size / 8); ++round) {
        invent_document<Spec>(random, plan, [&](const document_of<Spec>& document, std::size_t budget_left) {
            result<std::string> bytes = write<Spec>(document);
            if (!bytes) return;
            if (budget_left > plan.budget / 8) {
                plan.usual_count = std::min(2 * plan.usual_count, plan.budget);
            } else {
                const double growth = static_cast<double>(size) / static_cast<double>(bytes->size() + 1);
                plan.budget = std::min(static_cast<std::size_t>(growth * static_cast<double>(plan.budget)), 16 * size);
            }
            if (!best || distance_from_size(*bytes, size) < distance_from_size(*best, size)) best = std::move(*bytes);
        });
    }
    return best;
}

}  // namespace detail

/// A random input that is valid, near `size` bytes if the grammar can grow, and the same for the same seed. It is an
/// error if none is found, as can happen when checks of the user's refuse nearly all that the grammar allows.
///
///     const auto text = quern::generate<quern::quake::map>(42, 100'000);
template <spec Spec>
result<std::string> generate(std::uint64_t seed, std::size_t size = 1000) {
    std::optional<std::string> text = detail::find_sample<Spec>(seed, size);
    if (!text) return result<std::string>(detail::refusal("no-sample", "no valid input was found for this grammar"));
    return result<std::string>::of(std::move(*text));
}

}  // namespace quern
