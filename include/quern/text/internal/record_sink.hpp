#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <quern/text/internal/fill.hpp>

// Fills the members of a struct. Plain data is written in place, and saved by a copy. A member that owns memory is
// gathered beside the struct until its rule ends, so that its default value stays if its field never matches, and a
// mark is a count.
namespace quern::detail {

// A field that matches again adds to a container, but a string is one value.
template <class T>
concept gathers = growable<T> && !std::same_as<T, std::string>;

template <class Binding, class T = typename Binding::type>
struct member_draft {
    template <class Subject>
    QUERN_INLINE static const char* fill_member(auto engine, const char* at, T& member) {
        return fill<Binding, Subject>(engine, at, member);
    }
    QUERN_INLINE static T mark(const T& member) { return member; }
    QUERN_INLINE static void rewind(T& member, const T& mark) { member = mark; }
    QUERN_INLINE static void finish(auto& session, T& member) { close_pool<Binding>(session, member); }
};

template <class Binding, class T>
    requires(!std::is_trivially_copyable_v<T> && gathers<T>)
struct member_draft<Binding, T> {
    T elements{};
    bool has_matched = false;

    template <class Subject>
    QUERN_INLINE const char* fill_member(auto engine, const char* at, T& /*member*/) {
        at = fill<Binding, Subject>(engine, at, elements);
        has_matched |= at != nullptr;
        return at;
    }
    [[nodiscard]] std::pair<std::size_t, bool> mark(const T& /*member*/) const {
        return {elements.size(), has_matched};
    }
    void rewind(T& /*member*/, std::pair<std::size_t, bool> mark) {
        while (elements.size() > mark.first) elements.pop_back();
        has_matched = mark.second;
    }
    void finish(auto& /*session*/, T& member) {
        if (has_matched) member = std::move(elements);
    }
};

template <class Binding, class T>
    requires(!std::is_trivially_copyable_v<T> && !gathers<T>)
struct member_draft<Binding, T> {
    // The field may match again, in a branch that then fails.
    std::optional<T> first{};
    std::vector<T> later{};

    template <class Subject>
    QUERN_INLINE const char* fill_member(auto engine, const char* at, T& /*member*/) {
        T value{};
        bool is_set = true;
        at = fill<Binding, Subject>(engine, at, value, &is_set);
        if (at != nullptr && is_set) first ? later.emplace_back(std::move(value)) : first.emplace(std::move(value));
        return at;
    }
    [[nodiscard]] std::size_t mark(const T& /*member*/) const { return first ? 1 + later.size() : 0; }
    void rewind(T& /*member*/, std::size_t count) {
        while (!later.empty() && later.size() >= count) later.pop_back();
        if (count == 0) first.reset();
    }
    void finish(auto& /*session*/, T& member) {
        if (first) member = std::move(later.empty() ? *first : later.back());
    }
};

template <class Record, class... Bindings>
struct record_sink : basic_sink, member_draft<Bindings>... {
    Record& record;

    QUERN_INLINE record_sink(auto& session, Record& record) : record(record) {
        (open_pool<Bindings>(session, Bindings::in(record)), ...);
    }
    QUERN_INLINE void finish(auto& session) { (member_draft<Bindings>::finish(session, Bindings::in(record)), ...); }

    template <class Binding, class Subject>
    QUERN_INLINE const char* fill_field(auto engine, const char* at) {
        return member_draft<Binding>::template fill_member<Subject>(engine, at, Binding::in(record));
    }

    template <class Node>
    [[nodiscard]] QUERN_INLINE auto mark() const {
        return mark_each(bindings_of<Node>{});
    }
    template <class Node>
    QUERN_INLINE void rewind(const auto& marks) {
        rewind_each(bindings_of<Node>{}, marks);
    }

private:
    template <class... Bound>
    [[nodiscard]] QUERN_INLINE auto mark_each(mp::mp_list<Bound...> /*bound*/) const {
        return std::make_tuple(member_draft<Bound>::mark(Bound::in(record))...);
    }
    template <class... Bound>
    QUERN_INLINE void rewind_each(mp::mp_list<Bound...> /*bound*/, [[maybe_unused]] const auto& marks) {
        (member_draft<Bound>::rewind(Bound::in(record),
                                     std::get<mp::mp_find<mp::mp_list<Bound...>, Bound>::value>(marks)),
         ...);
    }
};

}  // namespace quern::detail
