#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <variant>

#include <quern/compile/sequence.hpp>
#include <quern/core/compile_error.hpp>
#include <quern/text/internal/fill.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/rollback.hpp>
#include <quern/text/numeric.hpp>
#include <quern/tree/value.hpp>

// Lets a rule or a field of type `tree::value` take any scalar, and containers made by `as_list` and `as_map`.
namespace quern::detail {

// In two words, where compilers would store each member by itself.
QUERN_INLINE void store(tree::cell* place, const tree::cell& cell) {
    const std::uint64_t flags = static_cast<std::uint64_t>(cell.kind) | std::uint64_t{cell.has_escapes} << 8U |
                                std::uint64_t{cell.is_unsigned} << 16U;
    const std::uint64_t second = cell.size | flags << 32U;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(static_cast<void*>(place), &cell, sizeof second);
        std::memcpy(reinterpret_cast<char*>(place) + sizeof second, &second, sizeof second);
    } else {
        *place = cell;
    }
}

struct tree_sink : basic_sink {
    // A rule of this type builds straight into it.
    using subtree = tree::value;

    pool<tree::cell>& cells;
    // The values at this level so far.
    std::uint32_t count = 0;
    bool has_tuple_mark = false;

    QUERN_INLINE void put(std::nullptr_t) { add({}); }
    template <std::integral T>
    QUERN_INLINE void put(T value) {
        add(tree::cell::of(value));
    }
    QUERN_INLINE void put(double value) { add({.real = value, .kind = tree::kind::real}); }
    QUERN_INLINE void put(const numeric& value) {
        if (const auto* const integer = std::get_if<std::int64_t>(&value)) return put(*integer);
        if (const auto* const real = std::get_if<double>(&value)) return put(*real);
        if (const auto* const large = std::get_if<std::uint64_t>(&value)) put(*large);
    }
    QUERN_INLINE void put(std::string_view text) { add(tree::cell::of(text)); }
    QUERN_INLINE void put(const escaped_text& text) {
        if (text.has_escapes()) [[unlikely]] {
            return put_escaped(text.spelling(), text.decoding());
        }
        put(text.spelling());
    }
    QUERN_INLINE void put_empty_map() { add({.cells_inside = 0, .kind = tree::kind::map}); }
    void put(tree::value subtree) {
        for (const tree::cell& cell : subtree.cells()) cells.push_back(cell);
        ++count;
    }

    struct mark_type {
        std::size_t cells;
        std::uint32_t count;
    };
    template <class Node>
    [[nodiscard]] QUERN_INLINE mark_type mark() const {
        return {cells.mark(), count};
    }
    template <class Node>
    QUERN_INLINE void rewind(mark_type mark) {
        cells.rewind(mark.cells);
        count = mark.count;
    }

private:
    QUERN_NOINLINE void put_escaped(std::string_view spelling, escaped_text::decoder decode) {
        add(tree::cell::of(spelling, true));
        cells.push_back({.decode = decode});
    }

    QUERN_INLINE void add(const tree::cell& cell) {
        tree::cell* const place = cells.reserve(1);
        store(place, cell);
        cells.commit(place + 1);
        ++count;
    }
};

template <>
struct pooling<tree::value> {
    using element = tree::cell;
    static constexpr bool is_tree = true;

    template <class Subject>
    QUERN_INLINE static const char* fill(auto engine, const char* at, pool<tree::cell>& cells) {
        static_assert(facts_of<Subject>.most_values <= 1,
                      "quern: a tree::value is one value; gather several with as_list[]");
        // Few trees are over three times as large as their text, and growing means copying. Pages never touched cost
        // nothing.
        if (cells.mark() == 0) static_cast<void>(cells.reserve(cells.input_bytes() / 5 + 16));
        tree_sink sink{{}, cells};
        return run<Subject>(engine, at, sink);
    }

    static tree::value view(list<tree::cell> cells) {
        return cells.empty() ? tree::value() : tree::value(cells.data());
    }
};

// Whether the last value of a node is always that of an `as_map`.
template <class Node, class... Children>
constexpr bool ends_with_map(mp::mp_list<Children...> /*children*/) {
    if constexpr (requires { requires Node::op::container_kind == tree::kind::map; }) {
        return true;
    } else if constexpr (Node::op::seals || sizeof...(Children) == 0 || facts_of<Node>.least_values == 0) {
        return false;
    } else if constexpr (std::is_same_v<typename Node::op, sequence_op>) {
        bool ends = false;
        ((ends = facts_of<Children>.most_values == 0 ? ends : ends_with_map<Children>(typename Children::children{})),
         ...);
        return ends;
    } else {
        return (ends_with_map<Children>(typename Children::children{}) && ...);
    }
}

template <class Where>
struct key_without_value_in {
    static_assert(
        is_free_of_mistakes<Where>,
        "quern: a key of as_map may lack its value; yield constant<nullptr> there, and recover whole members");
};

template <tree::kind Kind>
struct container_op : basic_op {
    static constexpr bool seals = true;
    static constexpr tree::kind container_kind = Kind;

    template <class Node>
    using yields = mp::mp_list<tree::value>;

    template <class Node>
    static constexpr facts describe(facts subject) {
        return subject.yielding(1);
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        if constexpr (Sink::discards) {
            return run<subject_of<Node>>(engine, at, sink);
        } else if constexpr (requires { typename Sink::item_sink; }) {
            return run_or_undo<subject_of<Node>>(engine, at, static_cast<Sink::item_sink&>(sink));
        } else {
            static_assert(std::same_as<Sink, tree_sink>,
                          "quern: as_list and as_map belong inside a rule or a field of type tree::value");
            if constexpr (Kind == tree::kind::map && facts_of<subject_of<Node>>.may_yield_odd)
                raise_mistake<key_without_value_in<rule_named<Node::scope::rule_name>>>();
            // Most tuples that have no brackets are one value alone, so they make room for their cell afterwards.
            constexpr std::size_t head = Kind == tree::kind::tuple && !opens_with_bracket<Node> ? 0 : 1;
            pool<tree::cell>& cells = sink.cells;
            const std::size_t index = cells.size();
            if constexpr (head != 0) cells.commit(cells.reserve(1) + 1);
            tree_sink inside{{}, cells};
            at = run<subject_of<Node>>(engine, at, inside);
            if (at == nullptr) {
                cells.commit(cells.data() + index);
                return nullptr;
            }
            ++sink.count;
            if constexpr (lacks_keywords<Node>) inside.put_empty_map();
            if (Kind == tree::kind::tuple && inside.count == 1 && !inside.has_tuple_mark) {
                if constexpr (head != 0) move_cells(cells, index + 1, index);
                return at;
            }
            if constexpr (head == 0) move_cells(cells, index, index + 1);
            store(cells.data() + index, {.cells_inside = cells.size() - index - 1,
                                         .size = Kind == tree::kind::map ? inside.count / 2 : inside.count,
                                         .kind = Kind});
            return at;
        }
    }

    template <class Node, class Subject = subject_of<Node>>
    static constexpr bool lacks_keywords =
        Kind == tree::kind::call && !ends_with_map<Subject>(typename Subject::children{});

    template <class Node, class Subject = subject_of<Node>>
    static constexpr bool opens_with_bracket =
        facts_of<mp::mp_front<mp::mp_push_back<typename Subject::children, Subject>>>.least_values == 0;

private:
    QUERN_NOINLINE static void move_cells(pool<tree::cell>& cells, std::size_t from, std::size_t to) {
        const std::size_t count = cells.size() - from;
        static_cast<void>(cells.reserve(1));
        std::memmove(cells.data() + to, cells.data() + from, count * sizeof(tree::cell));
        cells.commit(cells.data() + to + count);
    }
};

struct tuple_mark_op : basic_op {
    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        at = run<subject_of<Node>>(engine, at, sink);
        if constexpr (!Sink::discards) sink.has_tuple_mark |= at != nullptr;
        return at;
    }
};

}  // namespace quern::detail

namespace quern::inline dsl {

/// Yields the values of its subject as one list of a `tree::value`: `as_list["["_t > -(item % ","_t) > "]"_t]`.
inline constexpr detail::directive_maker<detail::container_op<tree::kind::list>> as_list{};

/// The same for a map. Its subject yields a string and a value for each member.
inline constexpr detail::directive_maker<detail::container_op<tree::kind::map>> as_map{};

/// The same for a call. Its subject yields the name and the positional arguments. If it always ends with an `as_map`,
/// that has the keyword arguments.
inline constexpr detail::directive_maker<detail::container_op<tree::kind::call>> as_call{};

/// The same for a tuple. As in Python, one value alone is only that value, unless a `tuple_mark` has matched beside it.
inline constexpr detail::directive_maker<detail::container_op<tree::kind::tuple>> as_tuple{};
inline constexpr detail::directive_maker<detail::tuple_mark_op> tuple_mark{};

}  // namespace quern::inline dsl
