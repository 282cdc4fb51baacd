#pragma once

#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include <quern/core/blank_record.hpp>
#include <quern/core/fixed_string.hpp>
#include <quern/text/internal/hand_over.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/internal/record_sink.hpp>
#include <quern/text/internal/rollback.hpp>

namespace quern {
namespace detail {

template <fixed_string Name, class Value>
struct rule_op : basic_op {
    using record = Value;
    static constexpr decltype(Name) name = Name;
    static constexpr bool seals = !std::is_void_v<Value>;
    static constexpr in_runs fuses = in_runs::around_tokens;

    template <class Scope>
    using inner_scope = typename Scope::template with_rule<Name>;
    template <class Node>
    using yields = found_if<seals, Value>;
    using pools = pools_for<rule_op, Value>;

    template <class Node>
    static constexpr facts describe(facts body) {
        if (seals) body.yielding(1);
        if (body.empty != emptiness::possible) body.labelled({Name.view()});
        if (body.weight > most_inlined) body.weight = 1;
        return body;
    }

    // A caller that `IsApart` is a function for this rule alone.
    template <class Node, bool IsApart = false, class Engine>
    QUERN_INLINE static const char* match(Engine engine, const char* at, auto& sink) {
        if constexpr (Engine::trusts_facts && facts_of<Node>.is_guardable()) {
            at = engine.template enter<Node>(at);
            return at == nullptr ? nullptr : call<Node, IsApart>(engine.at_token(), at, sink);
        } else if constexpr (facts_of<Node>.empty == emptiness::possible ||
                             requires { requires std::same_as<Node, typename Engine::session_type::root>; }) {
            // What a document starts with says more than its name.
            return call<Node, IsApart>(engine, at, sink);
        } else {
            auto before = engine.noted();
            const char* const next = call<Node, IsApart>(engine, at, sink);
            if (next == nullptr) engine.template note_rule<Node>(at, before);
            return next;
        }
    }

private:
    // A heavier rule is a function, or code would grow with the product of the rules' uses.
    static constexpr std::size_t most_inlined = 12;

    template <class Node, bool IsApart, class Engine>
    QUERN_INLINE static const char* call(Engine engine, const char* at, auto& sink) {
        if constexpr (!IsApart && facts_of<subject_of<Node>>.weight > most_inlined) {
            return read_apart<Node>(engine, at, sink);
        } else {
            return read<Node>(engine, at, sink);
        }
    }

    template <class Node>
    QUERN_NOINLINE static const char* read_apart(auto engine, const char* at, auto& sink) {
        return read<Node>(engine, not_null(at), sink);
    }

    template <class Node, class Engine, class Sink>
    QUERN_INLINE static const char* read(Engine engine, const char* at, Sink& sink) {
        constexpr bool is_handed_over = Engine::session_type::template hands_over<Value> && !Sink::defers;
        constexpr bool is_subtree = requires { requires std::same_as<Value, typename Sink::subtree>; };
        if constexpr (!seals || ((Sink::discards || is_subtree) && !is_handed_over)) {
            return run<subject_of<Node>>(engine, at, sink);
        } else if constexpr (is_handed_over) {
            pool_marks<pools_of<Node>> before(engine.session);
            Value value = blank_record<Value>();
            at = build<subject_of<Node>>(engine, at, value);
            if (at != nullptr) hand_over<Node>(engine.session, std::move(value), sink);
            if constexpr (drops_handed_records<Node, Sink>) before.rewind(engine.session);
            return at;
        } else if constexpr (std::is_same_v<Sink, pool_sink<Value>>) {
            // Built in place: copying a record whose members have only just been stored stalls the processor.
            Value* const value = ::new (sink.elements.reserve(1)) Value(blank_record<Value>());
            at = build<subject_of<Node>>(engine, at, *value);
            if (at != nullptr) sink.elements.commit(value + 1);
            return at;
        } else {
            scratch_marks<Node, Sink::consumes> before(engine.session);
            Value value = blank_record<Value>();
            at = build<subject_of<Node>>(engine, at, value);
            if (at != nullptr) sink.put(std::move(value));
            before.rewind(engine.session);
            return at;
        }
    }

    template <class Body, class Record>
    QUERN_INLINE static const char* build(auto engine, const char* at, Record& value) {
        if constexpr (finds_any<bindings_query, Body>) {
            return build_fields<Body>(engine, at, value, bindings_of<Body>{});
        } else {
            open_pool<rule_op>(engine.session, value);
            at = fill<rule_op, Body>(engine, at, value);
            close_pool<rule_op>(engine.session, value);
            return at;
        }
    }

    template <class Body, class Record, class... Bindings>
    QUERN_INLINE static const char* build_fields(auto engine, const char* at, Record& value,
                                                 mp::mp_list<Bindings...> /*bindings*/) {
        record_sink<Record, Bindings...> sink(engine.session, value);
        at = run<Body>(engine, at, sink);
        sink.finish(engine.session);
        return at;
    }
};

template <class Node>
concept rule_node = requires { typename Node::op::record; };

template <class Node, class Record>
concept rule_of = std::is_same_v<typename Node::op::record, Record>;

}  // namespace detail

inline namespace dsl {

/// Names a part of a grammar for messages. With a type, it builds one value of that type: a struct from the fields in
/// its body, or anything else from the body's values. Without one, those values and fields pass through it.
///
///     rule<"setting", setting>(field<&setting::key>[name] > "="_t > field<&setting::value>[real<double>])
template <fixed_string Name, class Value = void, expression Body>
constexpr detail::directive<detail::rule_op<Name, Value>, detail::parser_for<Body>> rule(const Body& body) {
    return {x3::as_parser(body), {}};
}

}  // namespace dsl
}  // namespace quern
