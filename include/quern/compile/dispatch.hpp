#pragma once

#include <quern/simd/byte_class.hpp>
#include <quern/text/internal/op.hpp>
#include <quern/text/internal/rollback.hpp>

namespace quern::detail {

// `a | b`. It skips once, and then only enters the branches that can start with the next byte, in their order.
struct choice_op : basic_op {
    template <class Node>
    static constexpr facts describe(facts all, const auto&... others) {
        ((all = in_choice(all, others)), ...);
        return all;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        return match_branches<Node>(typename Node::children{}, engine, at, sink);
    }

private:
    template <class Node, class... Branches>
    QUERN_INLINE static const char* match_branches(mp::mp_list<Branches...> /*branches*/, auto engine, const char* at,
                                                   auto& sink) {
        const char* next = nullptr;
        if constexpr (facts_of<Node>.is_guardable()) {
            at = engine.template skip<Node>(at);
            if (at == nullptr) return nullptr;
            if (engine.has_byte(at) && (settles<Branches>(engine.at_token(), *at, at, sink, next) || ...)) return next;
            engine.session.farthest.note(at, expectation_of<Node>);
        } else {
            static_cast<void>(
                (((next = attempt<Branches>(engine, at, sink)) != nullptr || engine.session.has_failed()) || ...));
        }
        return next;
    }

    template <class Branch>
    QUERN_INLINE static bool settles(auto engine, char byte, const char* at, auto& sink, const char*& next) {
        if (!simd::is_in<facts_of<Branch>.first>(byte)) return false;
        next = run_or_undo<Branch>(engine, at, sink);
        return next != nullptr || engine.session.has_failed();
    }
};

}  // namespace quern::detail
