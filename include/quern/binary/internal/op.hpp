#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

#include <quern/text/internal/parser.hpp>

// A descriptor is an op with four faces: `match` reads it, `pack` writes it, `invent` makes up its values, and
// `wording` names it in a table.
namespace quern::detail {

// How many bytes a node takes.
struct extent {
    std::size_t least = 0;
    // What it always reads first. Its caller makes sure of those bytes, so neighbours can share one bounds check.
    std::size_t lead = 0;
    bool is_fixed = true;

    static constexpr extent of(std::size_t bytes) { return {bytes, bytes, true}; }
    static constexpr extent unknown() { return {0, 0, false}; }

    friend constexpr extent operator+(extent first, extent next) {
        return {first.least + next.least, first.lead + (first.is_fixed ? next.lead : 0),
                first.is_fixed && next.is_fixed};
    }
    friend constexpr extent operator*(std::size_t count, extent each) {
        return each.is_fixed ? of(count * each.least) : extent{count * each.least, 0, false};
    }
};

template <class Node>
constexpr extent measure_node();

template <class Node>
inline constexpr extent extent_of = measure_node<Node>();

template <class... Steps>
inline constexpr extent extent_of<mp::mp_list<Steps...>> = (extent_of<Steps> + ... + extent{});

struct binary_op : basic_op {
    // It looks at members of the record that have been read.
    static constexpr bool uses_record = false;
    // It may refuse bytes that are all there.
    static constexpr bool checks = false;
    // The counts and offsets that a parse must remember for it.
    using notes = mp::mp_list<>;

    template <class Node>
    static constexpr extent measure() {
        return extent_of<typename Node::children>;
    }

    // A layout never backs up, so no first byte tells anything.
    static constexpr facts consuming(bool always, facts subject = {}) {
        subject.empty = always ? emptiness::never : emptiness::possible;
        subject.is_eager = subject.is_binary = true;
        return subject;
    }
};

template <class Node>
concept binary_node = std::derived_from<typename Node::op, binary_op>;

template <class Node>
constexpr extent measure_node() {
    using op = typename Node::op;
    if constexpr (binary_node<Node>) {
        return op::template measure<Node>();
    } else if constexpr (call_node<Node>) {
        return extent::unknown();
    } else if constexpr (requires { op::most; }) {
        return op::least * extent_of<subject_of<Node>> + (op::least == op::most ? extent{} : extent::unknown());
    } else {
        return extent_of<typename Node::children>;
    }
}

// One value with no parts. `Op` has its `size`, and `read`, `put` and `sample` for a `Value`.
template <class Op, class Value>
struct scalar_op : binary_op {
    using value_type = Value;

    template <class Node>
    using yields = mp::mp_list<Value>;
    template <class Node>
    static constexpr facts describe() {
        return consuming(Op::size.least != 0).yielding(1);
    }
    template <class Node>
    static constexpr extent measure() {
        return Op::size;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        Value value{};
        at = Op::read(engine, at, value);
        if (at != nullptr) sink.put(value);
        return at;
    }

    template <class Node, class Source>
    QUERN_INLINE static bool pack(auto packer, Source& source) {
        if constexpr (Source::is_empty) {
            return Op::put(packer, Op::usual());
        } else {
            return source.template take<Value>([&](const Value& value) { return Op::put(packer, value); });
        }
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        sink.put(Op::sample(engine));
        return engine.session.has_failed() ? nullptr : at;
    }

    // What is written where the value was dropped.
    static constexpr Value usual() { return {}; }
};

// Bytes that yield nothing. `Op` has its `size`, `read` and `put`.
template <class Op>
struct silent_op : binary_op {
    template <class Node>
    static constexpr facts describe() {
        return consuming(true);
    }
    template <class Node>
    static constexpr extent measure() {
        return Op::size;
    }
    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& /*sink*/) {
        return Op::read(engine, at);
    }
    template <class Node>
    QUERN_INLINE static bool pack(auto packer, auto& /*source*/) {
        return Op::put(packer);
    }
    template <class Node>
    static const char* invent(auto /*engine*/, const char* at, auto& /*sink*/) {
        return at;
    }
};

template <class Op>
concept scalar = std::derived_from<Op, binary_op> && requires { typename Op::value_type; };

template <class Op>
concept integer_scalar = scalar<Op> && std::integral<typename Op::value_type>;

// What stands before the brackets of `name[scalar]`.
template <template <class...> class Op, class... Arguments>
struct scalar_maker {
    template <integer_scalar Inner>
    constexpr leaf<Op<Arguments..., Inner>> operator[](leaf<Inner> /*inner*/) const {
        return {};
    }
};

}  // namespace quern::detail
