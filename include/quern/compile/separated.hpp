#pragma once

#include <type_traits>

#include <quern/compile/sequence.hpp>
#include <quern/text/internal/rollback.hpp>
#include <quern/text/times.hpp>

namespace quern::detail {

// `item >> *(separator >> item)`, which is what `%` becomes, as one loop with one copy of the item's code.
template <class Node, class Op = typename Node::op, class Steps = typename Node::children>
struct separated {
    static constexpr bool is_list = false;
};

template <class Node, class Item, class Loop>
    requires std::is_same_v<typename Loop::op, repeat_op<0, unbounded>> &&
             std::is_same_v<typename subject_of<Loop>::op, sequence_op> &&
             std::is_same_v<mp::mp_rest<typename subject_of<Loop>::children>, mp::mp_list<Item>>
struct separated<Node, sequence_op, mp::mp_list<Item, Loop>> {
    using separator = subject_of<subject_of<Loop>>;
    static constexpr bool is_list = facts_of<separator>.is_guardable() && !facts_of<separator>.has_effect;

    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        const char* matched = nullptr;
        while ((at = run_or_undo<Item>(engine, at, sink)) != nullptr) {
            matched = at;
            at = attempt<separator>(engine, at, sink);
            if (at == nullptr) break;
        }
        return engine.session.has_failed() ? nullptr : matched;
    }
};

}  // namespace quern::detail
