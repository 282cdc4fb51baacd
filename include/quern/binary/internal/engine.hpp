#pragma once

#include <cstddef>
#include <type_traits>

#include <quern/binary/internal/session.hpp>
#include <quern/compile/omit.hpp>
#include <quern/compile/sequence.hpp>
#include <quern/core/compile_error.hpp>
#include <quern/text/constant.hpp>
#include <quern/text/internal/member_name.hpp>
#include <quern/text/recurse.hpp>
#include <quern/text/times.hpp>
#include <quern/text/transform.hpp>

namespace quern::detail {

struct record_users_query {
    template <class Node>
    static constexpr bool enters = !(rule_node<Node> && Node::op::seals);
    template <class Node>
    using uses_record = mp::mp_bool<Node::op::uses_record>;
    template <class Node>
    using found = found_if<mp::mp_eval_or<mp::mp_false, uses_record, Node>::value, void>;
};

template <class Where, class Op>
struct text_in_layout {
    static_assert(is_free_of_mistakes<Where>,
                  "quern: this is for text, and has no meaning in a layout; for a choice, use tagged");
};

// The ops of the text side that need no change.
constexpr bool suits_layouts(basic_op /*op*/) {
    return false;
}
constexpr bool suits_layouts(omit_op /*op*/) {
    return true;
}
template <auto Member>
constexpr bool suits_layouts(locate_op<Member> /*op*/) {
    return true;
}
template <auto Value>
constexpr bool suits_layouts(constant_op<Value> /*op*/) {
    return true;
}

// Runs a layout. Rules, fields and checks do as they do in text, but nothing is skipped and nothing backs up.
// `Member` is the field that is being read, and `Record` what it belongs to.
template <class Session, class Member = void, class Record = void>
struct layout_engine {
    using session_type = Session;
    using member = Member;
    static constexpr bool trusts_facts = false;
    template <class Node>
    static constexpr bool takes_over = true;

    Session& session;
    // A copy of the region's end, which stays in a register.
    const char* end;
    const Record* record = nullptr;

    template <class Node>
    QUERN_INLINE const char* match(const char* at, auto& sink) const {
        return take<Node>(typename Node::op{}, at, sink);
    }

    // As `run`, unless the node's lead is yet to be checked.
    template <class Node, bool IsChecked = false>
    QUERN_INLINE const char* read(const char* at, auto& sink) const {
        if constexpr (!IsChecked) {
            if (!has<extent_of<Node>.lead>(at)) return cut_short<Node>(at);
        }
        return match<Node>(at, sink);
    }

    [[nodiscard]] QUERN_INLINE std::size_t left(const char* at) const { return static_cast<std::size_t>(end - at); }

    // Adds a step to the path of each problem that `part` finds.
    template <class Node>
    QUERN_INLINE const char* along([[maybe_unused]] path_step step, auto part) const {
        if constexpr (Session::is_trusted) {
            return part();
        } else {
            const char* const next = amending<Node>([step](diagnostic& found) { step.prefix(found.path); }, part);
            if (next == nullptr) [[unlikely]] {
                session.name_failure(step);
            }
            return next;
        }
    }

    template <class Node>
    QUERN_INLINE const char* amending([[maybe_unused]] auto amend, auto part) const {
        if constexpr (finds_any<reporters_query, Node>) {
            const std::size_t before = session.problems.warning_count();
            const char* const next = part();
            if (session.problems.warning_count() != before) [[unlikely]] {
                session.problems.amend_since(before, amend);
            }
            return next;
        } else {
            return part();
        }
    }

    // The caller has checked the bytes of all the items, if they are of one size.
    template <class Item>
    QUERN_INLINE const char* read_items(std::size_t count, const char* at, auto& sink) const {
        for (std::size_t index = 0; index < count && at != nullptr; ++index)
            at = read_item<Item, extent_of<Item>.is_fixed>(index, at, sink);
        return at;
    }

    // What the ops of the text side ask of an engine.
    template <class Node>
    QUERN_INLINE static const char* skip(const char* at) {
        return at;
    }
    template <class Node>
    QUERN_INLINE static const char* enter(const char* at) {
        return at;
    }
    QUERN_INLINE static bool noted() { return false; }
    template <class Node>
    QUERN_INLINE static void note_rule(const char* /*at*/, bool /*before*/) {}
    [[nodiscard]] QUERN_INLINE layout_engine at_token() const { return *this; }

private:
    static constexpr std::size_t cache_line = 64;

    template <class Item, bool IsChecked = false>
    QUERN_INLINE const char* read_item(std::size_t index, const char* at, auto& sink) const {
        if constexpr (extent_of<Item>.least >= cache_line / 2) fetch_next_page(at);
        return along<Item>({.index = index}, [&]() QUERN_INLINE_LAMBDA { return read<Item, IsChecked>(at, sink); });
    }

    // Large items are read faster than the processor fetches ahead by itself.
    QUERN_INLINE void fetch_next_page(const char* at) const {
        constexpr std::size_t page = 4096;
        if (left(at) <= page + cache_line) return;
        __builtin_prefetch(at + page);
        __builtin_prefetch(at + page + cache_line);
    }

    template <std::size_t Bytes>
    [[nodiscard]] QUERN_INLINE bool has(const char* at) const {
        return Session::invents || QUERN_LIKELY(left(at) >= Bytes);
    }

    template <class Node>
    QUERN_INLINE const char* take(basic_op /*op*/, const char* at, auto& sink) const {
        if constexpr (!suits_layouts(typename Node::op{}))
            raise_mistake<text_in_layout<rule_named<Node::scope::rule_name>, typename Node::op>>();
        return Node::op::template match<Node>(*this, at, sink);
    }

    template <class Node, class Sink>
    QUERN_INLINE const char* take(binary_op /*op*/, const char* at, Sink& sink) const {
        if constexpr (std::is_void_v<Record> && requires { sink.record; }) {
            return inside<Member>(sink.record).template match<Node>(at, sink);
        } else if constexpr (Session::invents) {
            return Node::op::template invent<Node>(*this, at, sink);
        } else {
            return Node::op::template match<Node>(*this, at, sink);
        }
    }

    template <class Field, class Whole>
    [[nodiscard]] QUERN_INLINE layout_engine<Session, Field, Whole> inside(const Whole& whole) const {
        return {session, end, &whole};
    }

    template <class Node>
    QUERN_INLINE const char* take(expect_op /*op*/, const char* at, auto& sink) const {
        return match<subject_of<Node>>(at, sink);
    }

    template <class Node>
    QUERN_INLINE const char* take(sequence_op /*op*/, const char* at, auto& sink) const {
        return take_steps<true>(typename Node::children{}, at, sink);
    }

    template <bool IsChecked>
    QUERN_INLINE static const char* take_steps(mp::mp_list<> /*steps*/, const char* at, auto& /*sink*/) {
        return at;
    }

    // One check serves all the steps up to the first whose size varies, and the prefix of that.
    template <bool IsChecked, class First, class... Rest>
    QUERN_INLINE const char* take_steps(mp::mp_list<First, Rest...> steps, const char* at, auto& sink) const {
        if constexpr (!IsChecked) {
            if (!has<extent_of<decltype(steps)>.lead>(at)) return cut_short<First, Rest...>(at);
        }
        at = match<First>(at, sink);
        return at == nullptr ? nullptr : take_steps<extent_of<First>.is_fixed>(mp::mp_list<Rest...>{}, at, sink);
    }

    template <class Node, auto Pointer, class Sink>
    QUERN_INLINE const char* take(field_op<Pointer> /*op*/, const char* at, Sink& sink) const {
        using field = binding<Pointer>;
        return along<Node>({&member_name<field>}, [&]() QUERN_INLINE_LAMBDA {
            if constexpr (Sink::discards) {
                return layout_engine<Session, field>{session, end}.template match<subject_of<Node>>(at, sink);
            } else if constexpr (require_record<Sink>(); stored_view<typename field::type>) {
                typename field::type::sink whole{{}, field::in(sink.record)};
                return inside<field>(sink.record).template match<subject_of<Node>>(at, whole);
            } else {
                return Node::op::template match<Node>(inside<field>(sink.record), at, sink);
            }
        });
    }

    template <class Node, fixed_string Name, class Value, class Sink>
    QUERN_INLINE const char* take(rule_op<Name, Value> /*op*/, const char* at, Sink& sink) const {
        if constexpr (std::is_void_v<Value>) {
            return match<subject_of<Node>>(at, sink);
        } else if constexpr (Sink::discards && finds_any<record_users_query, subject_of<Node>>) {
            const pool_marks<pools_of<Node>> before(session);
            Value scratch{};
            slot_sink<Value> slot{{}, scratch};
            at = match<Node>(at, slot);
            before.rewind(session);
            return at;
        } else {
            return settle<Node>(layout_engine<Session>{session, end}, at, sink);
        }
    }

    template <class Node>
    QUERN_INLINE const char* take(inspecting_op /*op*/, const char* at, auto& sink) const {
        if constexpr (Session::is_trusted) {
            static_assert(!Node::op::seals, "quern: a view cannot decode a transform; use a quern::list");
            return match<subject_of<Node>>(at, sink);
        } else {
            return settle<Node>(*this, at, sink);
        }
    }

    // Made-up values may not fit each other, or may fail a check, and are then made again.
    template <class Node>
    QUERN_INLINE const char* settle(auto engine, const char* at, auto& sink) const {
        if constexpr (Session::invents) {
            return session.template retry<Node>(sink, [&] { return Node::op::template match<Node>(engine, at, sink); });
        } else {
            return Node::op::template match<Node>(engine, at, sink);
        }
    }

    // An item that may be left out is there if any bytes are.
    template <class Node, std::size_t Least, std::size_t Most>
    QUERN_INLINE const char* take(repeat_op<Least, Most> /*op*/, const char* at, auto& sink) const {
        using item = subject_of<Node>;
        if constexpr (Session::invents) {
            return read_items<item>(Least + session.wish(Most - Least, extent_of<item>.least), at, sink);
        } else {
            at = read_items<item>(Least, at, sink);
            if constexpr (Least == 0 && Most == 1) {
                if (at != end) at = read<item>(at, sink);
            } else if constexpr (Least != Most) {
                for (std::size_t index = Least; index < Most && at != nullptr && at != end; ++index)
                    at = read_item<item>(index, at, sink);
            }
            return at;
        }
    }

    // A record may hold its own kind between a count and what that counts.
    template <class Node, class Called>
    QUERN_NOINLINE const char* take(call_op<Called> /*op*/, const char* at, auto& sink) const {
        if (session.depth == session.limits.nesting) return session.fail_too_deep(at);
        const auto outer_notes = session.notes;
        ++session.depth;
        at = layout_engine<Session>{session, end}.template read<body_of<Node>>(at, sink);
        --session.depth;
        session.notes = outer_notes;
        return at;
    }

    template <class... Steps>
    QUERN_INLINE std::nullptr_t cut_short(const char* at) const {
        layout_engine<Session>::template blame_steps<Steps...>(session, end, at);
        return nullptr;
    }

    template <class, class, class>
    friend struct layout_engine;

    // Goes through a lead that is known to be cut short, to find the field to blame, or a problem before it.
    template <class First, class... Rest>
    QUERN_COLD static const char* blame_steps(Session& session, const char* end, const char* at) {
        at = layout_engine{session, end}.template blame<First>(at);
        if constexpr (sizeof...(Rest) != 0 && extent_of<First>.is_fixed) {
            if (at != nullptr) at = blame_steps<Rest...>(session, end, at);
        }
        return at;
    }

    template <class Node>
    const char* blame(const char* at) const {
        using op = typename Node::op;
        constexpr extent size = extent_of<Node>;
        if constexpr (size.is_fixed && !finds_any<record_users_query, Node>) {
            discard_sink nowhere;
            if (left(at) >= size.lead) return match<Node>(at, nowhere);
        }
        if constexpr (size.lead == 0) {
            return at;
        } else if constexpr (requires { op::fail_short(*this, at); }) {
            return op::fail_short(*this, at);
        } else if constexpr (binary_node<Node> || repeat_node<Node>) {
            if (left(at) >= size.lead) return at + size.lead;
            session.fail_short(at, end, size.lead);
            if constexpr (requires { typename op::member; }) session.name_failure({&member_name<typename op::member>});
            return nullptr;
        } else {
            const auto inner = [&]<class... Steps>(mp::mp_list<Steps...>) {
                return blame_steps<Steps...>(session, end, at);
            };
            if constexpr (field_node<Node>) {
                return along<Node>({&member_name<typename op::member>},
                                   [&] { return inner(typename Node::children{}); });
            } else {
                return inner(typename Node::children{});
            }
        }
    }
};

}  // namespace quern::detail
