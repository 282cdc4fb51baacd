#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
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
void walk(value root, Enter enter, Leave leave) {
    struct level {
        const cell* container;
        const cell* end;
    };
    std::vector<level> open;
    const cell* at = root.cells().data();
    do {
        step next{value(at)};
        if (!open.empty() && open.back().container->kind == kind::map) {
            next.key = next.value.get<escaped_text>().value_or(escaped_text{});
            next.value = value(at = at->next());
        }
        next.is_keywords = !open.empty() && open.back().container->kind == kind::call && at->next() == open.back().end;
        enter(next);
        if (at->is_container()) open.push_back({at, at->next()});
        at = !at->is_container() ? at->next() : at->kind == kind::call && at->size != 0 ? at[1].next() : at + 1;
        for (; !open.empty() && at == open.back().end; open.pop_back()) leave(value(open.back().container));
    } while (!open.empty());
}

}  // namespace quern::tree
