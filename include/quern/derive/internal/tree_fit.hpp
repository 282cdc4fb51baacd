#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <type_traits>

#include <quern/compile/sequence.hpp>
#include <quern/derive/internal/sources.hpp>

// Tells from the kind of a tree's value that a branch cannot hold it, before the branch has written a tag or a key.
namespace quern::detail {

template <class... Kinds>
constexpr unsigned kind_bits(Kinds... kinds) {
    return ((1U << static_cast<unsigned>(kinds)) | ...);
}

inline constexpr unsigned any_kind = ~0U;

template <class Value>
constexpr unsigned kinds_for() {
    using enum tree::kind;
    return std::same_as<Value, escaped_text> || std::same_as<Value, std::string_view> ? kind_bits(string)
           : std::same_as<Value, numeric>                                             ? kind_bits(integer, real)
           : std::same_as<Value, bool>                                                ? kind_bits(boolean)
           : std::is_null_pointer_v<Value>                                            ? kind_bits(none)
           : std::floating_point<Value>                                               ? kind_bits(real)
           : std::same_as<Value, std::int64_t>                                        ? kind_bits(integer)
                                                                                      : any_kind;
}

struct kinds_query : unsealed_query {
    template <class... Values>
    static constexpr unsigned of_values(mp::mp_list<Values...> /*values*/) {
        return (kinds_for<Values>() | ... | 0U);
    }
    template <class Node>
    static constexpr unsigned of_node() {
        // A tuple may be any one value alone.
        if constexpr (requires { requires Node::op::container_kind != tree::kind::tuple; }) {
            return kind_bits(Node::op::container_kind);
        } else {
            return of_values(typename Node::op::template yields<Node>{});
        }
    }
    template <class Node>
    using found = found_if<of_node<Node>() != 0, std::integral_constant<unsigned, of_node<Node>()>>;
};

// Of the last value of a node that always has one.
template <class Node, class... Children>
constexpr unsigned last_kinds(mp::mp_list<Children...> /*children*/) {
    if constexpr (facts_of<Node>.most_values > 1 && std::is_same_v<typename Node::op, sequence_op>) {
        unsigned kinds = 0;
        ((kinds =
              (facts_of<Children>.least_values == 0 ? kinds : 0) | last_kinds<Children>(typename Children::children{})),
         ...);
        return kinds;
    } else {
        return
            []<class... Bits>(mp::mp_list<Bits...>) { return (Bits::value | ... | 0U); }(gather<kinds_query, Node>{});
    }
}

template <class Node, class Source>
QUERN_INLINE bool may_fit([[maybe_unused]] const Source& source) {
    constexpr std::size_t count = facts_of<Node>.most_values;
    if constexpr (std::is_same_v<Source, range_source<tree::children<tree::value>::iterator>> &&
                  count == facts_of<Node>.least_values && (count == 1 || count == 2)) {
        if (source.count < count) return false;
        const tree::value last = count == 1 ? *source.next : *std::ranges::next(source.next);
        constexpr unsigned kinds = last_kinds<Node>(typename Node::children{});
        return (kind_bits(last.kind()) & kinds) != 0;
    } else {
        return true;
    }
}

}  // namespace quern::detail
