#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <ranges>
#include <string>

namespace quern {

/// Seeded choices. They are the same with every standard library, which the standard's distributions are not.
class dice {
public:
    explicit dice(std::uint64_t seed) : engine_(seed) {}

    [[nodiscard]] std::uint64_t bits() { return engine_(); }
    [[nodiscard]] std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    [[nodiscard]] bool one_in(std::size_t count) { return below(count) == 0; }

    template <std::ranges::random_access_range Range>
    [[nodiscard]] std::ranges::range_reference_t<const Range> pick(const Range& choices) {
        return choices[below(std::size(choices))];
    }

    [[nodiscard]] std::string digits(std::size_t count) {
        std::string text;
        while (text.size() < count) text += static_cast<char>('0' + below(10));
        return text;
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace quern
