#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/derive/internal/offer.hpp>
#include <quern/derive/members.hpp>
#include <quern/text/internal/fill.hpp>
#include <quern/tree/build.hpp>

// Where the writer's values come from: the inverse of the sinks. `take<V>(use)` offers the next value if it is a `V`,
// and moves on if `use` returns true.
namespace quern::detail {

// Stands in where values were dropped.
struct no_source {
    static constexpr bool is_empty = true;
    [[nodiscard]] static std::size_t left() { return 0; }
    [[nodiscard]] static std::size_t needed() { return 0; }
};

template <class T>
struct slot_source {
    static constexpr bool is_empty = false;
    const T* held;
    // Parsing gives the member this value if it is left out.
    bool is_default = false;

    template <class Value>
    QUERN_INLINE bool take(auto use) {
        if (held == nullptr || !offer<Value>(*held, use)) return false;
        held = nullptr;
        return true;
    }
    [[nodiscard]] QUERN_INLINE std::size_t left() const { return held == nullptr ? 0 : 1; }
    [[nodiscard]] std::size_t needed() const { return is_default ? 0 : left(); }
};

template <class Iterator>
struct range_source {
    static constexpr bool is_empty = false;
    using element = std::iter_value_t<Iterator>;
    Iterator next;
    std::size_t count;

    template <class Value>
    QUERN_INLINE bool take(auto use) {
        if constexpr (std::same_as<element, char> && !std::same_as<Value, char> && std::contiguous_iterator<Iterator>) {
            return take_rest<Value>(std::string_view(std::to_address(next), count), use);
        } else if constexpr (!std::same_as<element, tree::value> && !fits_in<Value, element> &&
                             requires { requires std::same_as<typename Value::value_type, element>; }) {
            // The parser yields a range, whose elements were added one by one.
            if constexpr (is_array<Value>) {
                Value part{};
                if (count < part.size()) return false;
                const Iterator rest = std::ranges::copy_n(next, std::ssize(part), part.begin()).in;
                if (!use(part)) return false;
                next = rest;
                count -= part.size();
                return true;
            } else if constexpr (pooled<Value>) {
                return take_rest<Value>(Value(std::to_address(next), count), use);
            } else {
                return take_rest<Value>(Value(next, std::next(next, static_cast<std::ptrdiff_t>(count))), use);
            }
        } else {
            if (count == 0 || !offer<Value, element>(*next, use)) return false;
            ++next;
            --count;
            return true;
        }
    }
    [[nodiscard]] QUERN_INLINE std::size_t left() const { return count; }
    [[nodiscard]] std::size_t needed() const { return count; }

    // As much of a string as one token holds.
    template <byte_set Bytes>
    bool take_run(auto use) {
        const char* const first = std::to_address(next);
        const char* const end = count == 0 ? first : simd::find_first<~Bytes>(first + 1, first + count);
        if (!use(std::string_view(first, end))) return false;
        next += end - first;
        count -= static_cast<std::size_t>(end - first);
        return true;
    }

private:
    template <class Value>
    bool take_rest(const auto& rest, auto use) {
        if (!offer<Value>(rest, use)) return false;
        std::advance(next, std::exchange(count, 0));
        return true;
    }
};

template <auto Value, class Source>
QUERN_INLINE bool take_constant([[maybe_unused]] Source& source) {
    if constexpr (Source::is_empty) {
        return true;
    } else {
        return source.template take<std::remove_const_t<decltype(Value)>>(
            [](const auto& held) { return held == Value; });
    }
}

// Offers what the subject of a transform must have yielded.
template <class Value, class Inverse>
QUERN_INLINE bool take_inverse(auto& source, auto use) {
    static_assert(!std::is_null_pointer_v<typename Inverse::value_type>,
                  "quern: to be written, a transform needs its inverse as a third argument");
    return source.template take<Value>([&](const Value& value) {
        constexpr auto inverse = Inverse::value;
        return use(inverse(value));
    });
}

// Among the yields of a parser that can give more than one value.
struct several {};

template <class Node>
using offers_to = mp::mp_append<yields_of<Node>, found_if<(facts_of<Node>.most_values > 1), several>>;

// As `fill` picks a sink.
template <class Yields, class T>
QUERN_INLINE auto source_for(const T& target) {
    constexpr bool is_one_string = std::same_as<T, std::string> && !mp::mp_contains<Yields, several>::value &&
                                   !mp::mp_contains<Yields, char>::value;
    if constexpr ((pooled<T> && std::ranges::range<T>) || (growable<T> && !is_one_string) || stored_view<T> ||
                  (is_array<T> && !std::same_as<Yields, mp::mp_list<T>>)) {
        return range_source<decltype(std::ranges::begin(target))>{std::ranges::begin(target),
                                                                  std::ranges::size(target)};
    } else {
        return slot_source<T>{&target};
    }
}

template <class Binding>
struct bound_yields_query : unsealed_query {
    template <class Node>
    static auto bound() {
        if constexpr (std::same_as<typename Node::op::binds, mp::mp_list<Binding>> && Node::op::seals) {
            return offers_to<subject_of<Node>>{};
        } else {
            return mp::mp_list<>{};
        }
    }
    template <class Node>
    using found = decltype(bound<Node>());
};

template <class Binding, class Source>
struct member_source {
    Source values;
};

template <class... Members>
struct record_source : Members... {
    static constexpr bool is_empty = false;

    [[nodiscard]] QUERN_INLINE std::size_t left() const { return (Members::values.left() + ... + 0); }
    [[nodiscard]] std::size_t needed() const { return (Members::values.needed() + ... + 0); }
};

template <class Binding, class Source>
QUERN_INLINE Source& source_of_member(member_source<Binding, Source>& member) {
    return member.values;
}

template <class Body, class Record, class... Bindings>
QUERN_INLINE auto source_for_record(const Record& record, mp::mp_list<Bindings...> /*bindings*/) {
    return record_source<member_source<Bindings, decltype(source_for<gather<bound_yields_query<Bindings>, Body>>(
                                                     Bindings::in(record)))>...>{
        {source_for<gather<bound_yields_query<Bindings>, Body>>(Bindings::in(record))}...};
}

template <class Body>
QUERN_INLINE auto source_for_rule(const auto& value) {
    if constexpr (finds_any<yields_query, Body>) {
        return source_for<offers_to<Body>>(value);
    } else {
        return source_for_record<Body>(value, bindings_of<Body>{});
    }
}

// A single member may be left out, if it has the value that parsing gives it then. Reading back finds out.
template <class... Members>
QUERN_INLINE bool is_used_up(const record_source<Members...>& record) {
    return (is_used_up(static_cast<const Members&>(record).values) && ...);
}
template <class Iterator>
QUERN_INLINE bool is_used_up(const range_source<Iterator>& range) {
    return range.left() == 0;
}
template <class T>
QUERN_INLINE bool is_used_up(const slot_source<T>& /*slot*/) {
    return true;
}

}  // namespace quern::detail
