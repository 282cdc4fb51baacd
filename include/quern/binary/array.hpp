#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include <quern/binary/quantity.hpp>
#include <quern/compile/lower.hpp>

namespace quern {
namespace detail {

// What can refuse bytes that are all there.
struct checkers_query : whole_tree_query {
    template <class Node>
    using checks = mp::mp_bool<Node::op::checks>;
    template <class Node>
    using found = found_if<(mp::mp_eval_or<mp::mp_false, checks, Node>::value || Node::op::reports), void>;
};

template <class Count>
struct array_op : using_scalar<Count> {
    template <class Node>
    static constexpr facts describe(facts item) {
        if constexpr (requires { Count::constant; }) {
            return repeat_op<Count::constant, Count::constant>::template describe<Node>(item);
        } else {
            item = binary_op::consuming(Count::size.least != 0, repeat_op<0, unbounded>::describe<Node>(item));
            if (Count::size.least != 0) item.left_calls = 0;
            return item;
        }
    }
    template <class Node>
    static constexpr extent measure() {
        return extent_with<Count>(extent_of<subject_of<Node>>);
    }

    template <class Node, class Engine, class Sink>
    QUERN_INLINE static const char* match(Engine engine, const char* at, Sink& sink) {
        using item = subject_of<Node>;
        static_assert(facts_of<item>.empty == emptiness::never,
                      "quern: each item of an array must take a byte or more");
        std::size_t count = 0;
        at = read_quantity<Count, std::max<std::size_t>(extent_of<item>.least, 1)>(engine, at, "count", count);
        if (at == nullptr) return nullptr;
        note_count(engine, count);
        if constexpr (requires { sink.view(at, count); }) {
            using viewed = typename std::remove_reference_t<decltype(sink.target)>::stored_layout;
            static_assert(
                std::is_same_v<typename spec_lowering<viewed, typename item::scope>::type, typename item::spelled_out>,
                "quern: a view_of<> must name the same layout as the items of its array");
            sink.view(at, count);
            return pass_over<item>(engine, count, at);
        } else if constexpr (Sink::discards && extent_of<item>.is_fixed) {
            return pass_over<item>(engine, count, at);
        } else {
            if constexpr (facts_of<item>.least_values == 1 && !Engine::session_type::has_handler &&
                          requires { sink.elements.reserve(count); }) {
                static_cast<void>(sink.elements.reserve(count));
            }
            return engine.template read_items<item>(count, at, sink);
        }
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        std::size_t count = source.left() / std::max<std::size_t>(facts_of<subject_of<Node>>.least_values, 1);
        if constexpr (requires { Count::constant; })
            count = std::min(count == 0 ? Count::constant : count, Count::constant);
        return put_quantity<Count>(packer, count) && packer.template pack_items<subject_of<Node>>(count, source);
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        using item = subject_of<Node>;
        const std::size_t count = invent_quantity<Count>(engine, std::max<std::size_t>(extent_of<item>.least, 1));
        if (engine.session.has_failed()) return nullptr;
        note_count(engine, count);
        if constexpr (requires { sink.view(at, count); }) {
            using elements = std::vector<sole_value_of<item>>;
            container_sink<elements> made{{}, engine.session.template keep<elements>()};
            at = engine.template read_items<item>(count, at, made);
            sink.target = made.target;
            return at;
        } else {
            return engine.template read_items<item>(count, at, sink);
        }
    }

    static std::string wording() { return "array, " + quantity_wording<Count>("count") + ", of"; }

private:
    template <class Engine>
    QUERN_INLINE static void note_count([[maybe_unused]] Engine engine, [[maybe_unused]] std::size_t count) {
        if constexpr (requires {
                          requires Engine::session_type::template keeps_note<count_key<typename Engine::member>>;
                      })
            engine.session.template note<count_key<typename Engine::member>>() = count;
    }

    template <class Item, class Engine>
    QUERN_INLINE static const char* pass_over([[maybe_unused]] Engine engine, std::size_t count, const char* at) {
        using session = typename Engine::session_type;
        if constexpr (!session::is_trusted && (finds_any<checkers_query, Item> || session::has_handler)) {
            discard_sink nowhere;
            return engine.template read_items<Item>(count, at, nowhere);
        } else {
            return at + count * extent_of<Item>.least;
        }
    }
};

}  // namespace detail

namespace binary {

/// Its subject as often as a quantity says: `array(u32le)[point]`. The count is held to the bytes that are left before
/// anything is allocated.
template <detail::integer_scalar Count>
constexpr detail::directive_maker<detail::array_op<Count>> array(detail::leaf<Count> /*count*/) {
    static_assert(!std::is_same_v<Count, detail::rest_op>, "quern: for items up to the end, write *item");
    return {};
}

}  // namespace binary
}  // namespace quern
