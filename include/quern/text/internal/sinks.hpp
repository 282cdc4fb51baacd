#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/pool.hpp>
#include <quern/text/internal/assign.hpp>
#include <quern/text/internal/op.hpp>

// Where a match's values go. A sink takes them with `put`, and `rewind` takes back all that came after a `mark`.
namespace quern::detail {

struct basic_sink {
    static constexpr bool discards = false;
    // Whoever owns it will hand its record over, if that is to be.
    static constexpr bool defers = false;
    // It holds any number of values, so one that the caller has been handed can be left out.
    static constexpr bool grows = false;
    // It has no more use for a record after `put`.
    static constexpr bool consumes = false;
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

// Takes at most one value. A target that owns memory starts out as `T{}`.
template <class T>
struct slot_sink : basic_sink {
    T& target;
    bool is_set = false;

    template <class Value>
    QUERN_INLINE void put(Value&& value) {
        assign(target, std::forward<Value>(value));
        is_set = true;
    }

    struct mark_type {
        mp::mp_if<std::is_trivially_copyable<T>, T, bool> target;
        bool is_set;
    };
    template <class Node>
    [[nodiscard]] QUERN_INLINE mark_type mark() const {
        if constexpr (std::is_trivially_copyable_v<T>) {
            return {target, is_set};
        } else {
            return {false, is_set};
        }
    }
    template <class Node>
    QUERN_INLINE void rewind(const mark_type& mark) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            target = mark.target;
        } else if (!mark.is_set) {
            target = T{};
        }
        is_set = mark.is_set;
    }
};

template <growable Container>
struct container_sink : basic_sink {
    static constexpr bool grows = true;
    Container& target;

    template <class Value>
    QUERN_INLINE void put(Value&& value) {
        append<typename Container::value_type>(target, std::forward<Value>(value));
    }
    template <class Node>
    [[nodiscard]] QUERN_INLINE std::size_t mark() const {
        return target.size();
    }
    template <class Node>
    QUERN_INLINE void rewind(std::size_t mark) {
        while (target.size() > mark) target.pop_back();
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
        assign(*next++, std::forward<Value>(value));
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

}  // namespace quern::detail
