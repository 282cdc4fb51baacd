#pragma once

#include <cstddef>
#include <tuple>

#include <quern/derive/internal/sources.hpp>

namespace quern::detail {

// The part of a source that a node can change, to come back to. Copying a whole record's would stall the processor on
// the members that it has only just stored.
template <class Node, class Source>
struct source_mark {
    QUERN_INLINE explicit source_mark(const Source& source) : saved(source) {}
    QUERN_INLINE void rewind(Source& source) const { source = saved; }

    Source saved;
};

template <class Node, class Iterator>
struct source_mark<Node, range_source<Iterator>> {
    QUERN_INLINE explicit source_mark(const range_source<Iterator>& source) : next(source.next), count(source.count) {}
    QUERN_INLINE void rewind(range_source<Iterator>& source) const {
        source.next = next;
        source.count = count;
    }

    Iterator next;
    std::size_t count;
};

template <class Node, class Member, bool IsBound = true>
struct member_mark : source_mark<Node, decltype(Member::values)> {
    QUERN_INLINE explicit member_mark(const Member& member) : member_mark::source_mark(member.values) {}
    QUERN_INLINE void rewind_member(Member& member) const { this->rewind(member.values); }
};

template <class Node, class Member>
struct member_mark<Node, Member, false> {
    QUERN_INLINE explicit member_mark(const Member& /*member*/) {}
    QUERN_INLINE static void rewind_member(Member& /*member*/) {}
};

template <class Node, class Member>
using mark_for_member = member_mark<Node, Member, mp::mp_contains<bindings_of<Node>, mp::mp_front<Member>>::value>;

template <class Node, class... Members>
struct source_mark<Node, record_source<Members...>> {
    QUERN_INLINE explicit source_mark([[maybe_unused]] const record_source<Members...>& source)
        : members(static_cast<const Members&>(source)...) {}
    QUERN_INLINE void rewind([[maybe_unused]] record_source<Members...>& source) const {
        (std::get<mark_for_member<Node, Members>>(members).rewind_member(source), ...);
    }

    std::tuple<mark_for_member<Node, Members>...> members;
};

}  // namespace quern::detail
