#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include <quern/core/place.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/record_sink.hpp>

namespace quern {
namespace detail {

template <class Pointer>
struct member_traits;

template <class Record, class T>
struct member_traits<T Record::*> {
    using record = Record;
    using type = T;
};

template <auto Member>
struct binding {
    using record = typename member_traits<decltype(Member)>::record;
    using type = typename member_traits<decltype(Member)>::type;

    QUERN_INLINE static auto& in(auto& whole) { return whole.*Member; }
};

template <class Sink>
constexpr void require_record() {
    static_assert(
        requires(Sink sink) { sink.record; },
        "quern: a field belongs directly inside a rule<name, type> of its struct");
}

template <auto Member>
struct field_op : basic_op {
    using member = binding<Member>;
    static constexpr bool seals = true;
    static constexpr in_runs fuses = in_runs::always;

    using binds = mp::mp_list<member>;
    using pools = pools_for<member, typename member::type>;

    template <class Node>
    static constexpr facts describe(facts subject) {
        return subject.yielding(0);
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        if constexpr (Sink::discards) {
            return run<subject_of<Node>>(engine, at, sink);
        } else {
            require_record<Sink>();
            return sink.template fill_field<member, subject_of<Node>>(engine, at);
        }
    }
};

template <auto Member>
struct locate_op : basic_op {
    using member = binding<Member>;
    static constexpr in_runs fuses = in_runs::around_tokens;

    using binds = mp::mp_list<member>;

    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.has_effect = true;
        return subject;
    }

    template <class Node, class Sink>
    QUERN_INLINE static const char* match(auto engine, const char* at, Sink& sink) {
        const char* const start = engine.template skip<Node>(at);
        const char* const next = start == nullptr ? nullptr : run<subject_of<Node>>(engine, start, sink);
        if constexpr (!Sink::discards) {
            if (next == nullptr) return nullptr;
            require_record<Sink>();
            member::in(sink.record) = place{static_cast<std::uint32_t>(engine.session.offset_of(start)),
                                            static_cast<std::uint32_t>(next - start)};
        }
        return next;
    }
};

}  // namespace detail

inline namespace dsl {

/// Puts the values of its subject into a member of the enclosing rule's struct: `field<&setting::key>[name]`.
template <auto Member>
    requires std::is_member_object_pointer_v<decltype(Member)>
inline constexpr detail::directive_maker<detail::field_op<Member>> field{};

/// Sets a `quern::place` member to the text that its subject matched: `locate<&setting::place>[...]`.
template <auto Member>
    requires std::same_as<typename detail::binding<Member>::type, place>
inline constexpr detail::directive_maker<detail::locate_op<Member>> locate{};

}  // namespace dsl
}  // namespace quern
