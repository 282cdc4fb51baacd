#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include <quern/core/arena.hpp>

namespace quern::harness {

/// One thing to time.
struct operation {
    std::string_view name;
    /// The text that one run reads or writes.
    std::size_t bytes;
    /// False if it failed.
    std::function<bool()> run;

    /// How often one run asks for memory. Only arenas are counted unless the program has `count_allocations.hpp`.
    [[nodiscard]] std::size_t allocations() const {
        const std::size_t before = quern::detail::allocations_in_thread;
        run();
        return quern::detail::allocations_in_thread - before;
    }
};

}  // namespace quern::harness
