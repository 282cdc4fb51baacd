#pragma once

#include <array>
#include <cstddef>

#include <quern/core/list.hpp>
#include <quern/core/pool.hpp>
#include <quern/text/internal/op.hpp>
#include <quern/text/internal/sinks.hpp>

// Picks the sink for a member or a rule's value, by its type.
namespace quern::detail {

// Specialized for each type that is a view of a pool: its `element`, how a match is `filled` in, and the `view`.
template <class T>
struct pooling;

template <class T>
concept pooled = requires { typename pooling<T>::element; };

// A `view_of`, which decodes its elements from the input.
template <class T>
concept stored_view = requires { typename T::stored_layout; };

// The pool of one field. Lists of different fields may be open together, so they cannot share one.
template <class Key, class T>
struct keyed_pool : pool<typename pooling<T>::element> {
    using pool<typename pooling<T>::element>::pool;
};

template <class Key, class T>
using pools_for = found_if<pooled<T>, keyed_pool<Key, T>>;

template <class Target, class... Values>
constexpr bool all_fit_in(mp::mp_list<Values...> /*values*/) {
    return (fits_in<Values, Target> && ...);
}

template <class T>
struct pooling<list<T>> {
    using element = T;

    template <class Subject>
    QUERN_INLINE static const char* fill(auto engine, const char* at, pool<T>& elements) {
        constexpr std::size_t most = facts_of<Subject>.most_values;
        if constexpr (most <= 64 && all_fit_in<T>(yields_of<Subject>{})) {
            // One check for room serves all the values.
            cursor_sink<T, true> sink{{}, elements.reserve(most)};
            at = run<Subject>(engine, at, sink);
            elements.commit(sink.next);
            return at;
        } else {
            pool_sink<T> sink{{}, elements};
            return run<Subject>(engine, at, sink);
        }
    }

    QUERN_INLINE static list<T> view(list<T> elements) { return elements; }
};

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t Size>
inline constexpr bool is_array<std::array<T, Size>> = true;

template <class T, class Subject>
concept fills_elements = is_array<T> && !std::same_as<sole_value_of<Subject>, T>;

// A pooled target is only set when its rule ends, with `close_pool`. `is_set` is cleared if a single value was absent.
template <class Key, class Subject, class T>
QUERN_INLINE const char* fill(auto engine, const char* at, T& target, [[maybe_unused]] bool* is_set = nullptr) {
    if constexpr (pooled<T>) {
        return pooling<T>::template fill<Subject>(engine, at, engine.session.template pool<keyed_pool<Key, T>>());
    } else if constexpr (growable<T>) {
        container_sink<T> sink{{}, target};
        return run<Subject>(engine, at, sink);
    } else if constexpr (fills_elements<T, Subject>) {
        cursor_sink<typename T::value_type, false> sink{{}, target.data()};
        return run<Subject>(engine, at, sink);
    } else {
        slot_sink<T> sink{{}, target};
        at = run<Subject>(engine, at, sink);
        if (is_set != nullptr) *is_set = sink.is_set;
        return at;
    }
}

template <class Key, class T>
QUERN_INLINE void open_pool(auto& session, const T& /*target*/) {
    if constexpr (pooled<T>) session.template pool<keyed_pool<Key, T>>().open();
}

template <class Key, class T>
QUERN_INLINE void close_pool(auto& session, T& target) {
    if constexpr (pooled<T>) target = pooling<T>::view(session.template pool<keyed_pool<Key, T>>().close());
}

}  // namespace quern::detail
