#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <memory_resource>
#include <optional>
#include <utility>
#include <vector>

#include <quern/tree/value.hpp>

namespace quern::tree {

struct step {
    tree::value value;
    /// If it is in a map.
    std::optional<escaped_text> key{};
    /// It is the map that ends a call.
    bool is_keywords = false;
};

/// Calls `enter` with each value in the order of the source, and `leave` with each container after all that it holds.
/// It does not recurse, so any depth is safe.
template <std::invocable<const step&> Enter, std::invocable<value> Leave>
QUERN_INLINE void walk(value root, Enter enter, Leave leave) {
    struct level {
        const cell* container;
        const cell* end;
    };
    // Few trees are deep enough to allocate.
    alignas(level) std::array<std::byte, 32 * sizeof(level)> room;
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    std::pmr::vector<level> outer(&memory);
    outer.reserve(32);
    constexpr cell none{};
    level open{&none, nullptr};
    const cell* at = root.cells().data();
    do {
        step next{value(at)};
        if (open.container->kind == kind::map) {
            next.key = next.value.get<escaped_text>().value_or(escaped_text{});
            next.value = value(at = at->next());
        }
        const cell* const end = at->next();
        next.is_keywords = open.container->kind == kind::call && end == open.end;
        enter(next);
        if (at->is_container()) {
            outer.push_back(std::exchange(open, {at, end}));
            at = at->kind == kind::call && at->size != 0 ? at[1].next() : at + 1;
        } else {
            at = end;
        }
        for (; at == open.end; outer.pop_back()) leave(value(std::exchange(open, outer.back()).container));
    } while (!outer.empty());
}

}  // namespace quern::tree
