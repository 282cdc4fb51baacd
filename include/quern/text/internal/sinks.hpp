#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/pool.hpp>
#include <quern/text/internal/op.hpp>

// Where a match's values go. A sink takes them with `put`, and `rewind` takes back all that came after a `mark`.
namespace quern::detail {

template <class T>
concept growable = std::ranges::sized_range<T> && requires(T container, typename T::value_type element) {
    container.push_back(std::move(element));
    container.pop_back();
};

template <class Value, class Target>
inline constexpr bool fits_in = requires(Target target, Value value) {
    target = std::move(value);
    Target{std::move(value)};
};
// std::optional would narrow its argument in silence.
template <class Value, class Target>
inline constexpr bool fits_in<Value, std::optional<Target>> =
    std::same_as<Value, std::optional<Target>> || fits_in<Value, Target>;

template <class Target, class Value>
constexpr void require_fit() {
    static_assert(fits_in<std::remove_cvref_t<Value>, Target>,
                  "quern: the type of this field or rule cannot hold the value that its parser yields");
}

// A member as it was before a branch ran. A container only grows, so its size is enough.
template <class T>
QUERN_INLINE auto save(const T& member) {
    if constexpr (growable<T>) {
        return member.size();
    } else if constexpr (std::copyable<T>) {
        return member;
    } else {
        return nullptr;
    }
}

template <class T>
QUERN_INLINE void restore(T& member, const auto& saved) {
    if constexpr (growable<T>) {
        while (member.size() > saved) member.pop_back();
    } else if constexpr (std::copyable<T>) {
        member = saved;
    } else {
        member = T{};
    }
}

struct basic_sink {
    static constexpr bool discards = false;
    // It holds any number of values, so one that the caller has been handed can be left out.
    static constexpr bool grows = false;
};

struct discard_sink : basic_sink {
    static constexpr bool discards = true;
    static constexpr bool grows = true;

    QUERN_INLINE static void put(const auto& /*value*/) {}
    template <class Node>
    QUERN_INLINE static bool mark() {
        return false;
    }
    template <class Node>
    QUERN_INLINE static void rewind(bool /*mark*/) {}
};

template <class T>
struct slot_sink : basic_sink {
    T& target;

    template <class Value>
    QUERN_INLINE void put(Value&& value) {
        require_fit<T, Value>();
        if constexpr (fits_in<std::remove_cvref_t<Value>, T>) target = std::forward<Value>(value);
    }
    template <class Node>
    [[nodiscard]] QUERN_INLINE auto mark() const {
        return save(target);
    }
    template <class Node>
    QUERN_INLINE void rewind(const auto& mark) {
        restore(target, mark);
    }
};

// A value is one more element or, failing that, a range of them.
template <class Element, class Value>
QUERN_INLINE void append(auto& container, Value&& value) {
    if constexpr (fits_in<std::remove_cvref_t<Value>, Element>) {
        container.push_back(Element{std::forward<Value>(value)});
    } else if constexpr (requires { value.append_to(container); }) {
        value.append_to(container);
    } else if constexpr (std::ranges::range<Value>) {
        for (auto& element : value) append<Element>(container, std::move(element));
    } else {
        require_fit<Element, Value>();
    }
}

template <growable Container>
struct container_sink : slot_sink<Container> {
    static constexpr bool grows = true;

    template <class Value>
    QUERN_INLINE void put(Value&& value) {
        append<typename Container::value_type>(this->target, std::forward<Value>(value));
    }
};

template <class T>
struct pool_sink : basic_sink {
    static constexpr bool grows = true;
    pool<T>& elements;

    template <class Value>
    QUERN_INLINE void put(Value&& value) {
        append<T>(elements, std::forward<Value>(value));
    }
    template <class Node>
    [[nodiscard]] QUERN_INLINE std::size_t mark() const {
        return elements.mark();
    }
    template <class Node>
    QUERN_INLINE void rewind(std::size_t mark) {
        elements.rewind(mark);
    }
};

// Writes into room that is known to suffice.
template <class T, bool Grows>
struct cursor_sink : basic_sink {
    static constexpr bool grows = Grows;
    T* next;

    template <class Value>
    QUERN_INLINE void put(Value&& value) {
        require_fit<T, Value>();
        if constexpr (fits_in<std::remove_cvref_t<Value>, T>) *next++ = std::forward<Value>(value);
    }
    template <class Node>
    [[nodiscard]] QUERN_INLINE T* mark() const {
        return next;
    }
    template <class Node>
    QUERN_INLINE void rewind(T* mark) {
        next = mark;
    }
};

// A struct whose members are bound by `field`.
template <class Record>
struct record_sink : basic_sink {
    Record& record;

    template <class Value>
    static void put(const Value& /*value*/) {
        static_assert(!sizeof(Value*),
                      "quern: this value has nowhere to go; bind it with field<> or drop it with omit[]");
    }
    template <class Node>
    [[nodiscard]] QUERN_INLINE auto mark() const {
        return [&]<class... Bindings>(mp::mp_list<Bindings...>)
                   QUERN_INLINE_LAMBDA { return std::make_tuple(save(Bindings::in(record))...); }(bindings_of<Node>{});
    }
    template <class Node>
    QUERN_INLINE void rewind(const auto& mark) {
        [&]<class... Bindings>(mp::mp_list<Bindings...> bindings) QUERN_INLINE_LAMBDA {
            (restore(Bindings::in(record), std::get<mp::mp_find<decltype(bindings), Bindings>::value>(mark)), ...);
        }(bindings_of<Node>{});
    }
};

}  // namespace quern::detail
