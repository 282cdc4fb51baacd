#pragma once

#include <type_traits>
#include <utility>

#include <quern/text/internal/op.hpp>
#include <quern/text/internal/parse_state.hpp>
#include <quern/text/internal/x3.hpp>

namespace quern {

/// Finds the user's state in the context of a stock X3 action: `x3::get<quern::state_tag>(context)`.
struct state_tag;

namespace detail {

// The skipper in force at a node, as X3 wants one.
template <class Node, class Engine>
struct skipper_for_x3 : x3::parser<skipper_for_x3<Node, Engine>> {
    using attribute_type = x3::unused_type;

    explicit skipper_for_x3(Engine engine) : engine(engine) {}

    bool parse(const char*& first, const auto&... /*unused*/) const {
        const char* const next = engine.session.has_failed() ? nullptr : engine.template skip<Node>(first);
        return next != nullptr && std::exchange(first, next) != next;
    }

    Engine engine;
};

// A stock X3 parser: an opaque leaf. `Where` finds the object, which may have state of its own.
template <class Parser, class Where>
struct foreign_op : basic_op {
    using foreign_parser = Parser;
    // As in an X3 rule, an action takes the place of the attribute.
    static constexpr bool has_value = x3::traits::has_attribute<Parser, x3::unused_type>::value && !Parser::has_action;
    // There may be quern parsers inside it.
    static constexpr bool reports = true;
    static constexpr bool calls_user = true;

    template <class Node>
    using yields = found_if<has_value, typename x3::traits::attribute_of<Parser, x3::unused_type>::type>;

    template <class Node>
    static constexpr facts describe() {
        return facts{.first = ~byte_set{},
                     .empty = emptiness::unknown,
                     .is_eager = true,
                     .sees_skipped_text = true,
                     .can_mismatch = true,
                     .has_effect = true,
                     .mismatches_after_effect = true,
                     .weight = 4}
            .yielding(has_value ? 1 : 0);
    }

    template <class Node, class Sink>
    static const char* match(auto engine, const char* at, Sink& sink) {
        constexpr bool keeps = has_value && !Sink::discards;
        mp::mp_front<mp::mp_if_c<keeps, yields<Node>, mp::mp_list<x3::unused_type>>> value{};
        const char* next = at;
        if (!parse<Node>(engine.scalar(), next, value) || engine.session.has_failed()) {
            engine.template note_missing<Node>(at);
            return nullptr;
        }
        if constexpr (keeps) sink.put(std::move(value));
        return next;
    }

private:
    template <class Node, class Engine>
    static bool parse(Engine engine, const char*& at, auto& value) {
        parse_state& state = engine.session;
        const auto with_state = x3::make_context<state_tag>(engine.session.state);
        const auto with_parse = x3::make_context<parse_state>(state, with_state);
        const auto parse_in = [&](const auto& context) {
            return Where::get(engine.session.roots).parse(at, state.end, context, x3::unused, value);
        };
#ifdef __cpp_exceptions
        try {
#endif
            if constexpr (std::is_void_v<typename Node::scope::skipper>) {
                return parse_in(with_parse);
            } else {
                const skipper_for_x3<Node, Engine> skipper(engine);
                return parse_in(x3::make_context<x3::skipper_tag>(skipper, with_parse));
            }
#ifdef __cpp_exceptions
        } catch (const x3::expectation_failure<const char*>& failure) {
            const std::string message =
                "expected " + failure.which() + ", found " + name_next_token({failure.where(), state.end});
            state.fail(failure.where(), "syntax", message);
            return false;
        }
#endif
    }
};

template <class Node>
concept foreign_node = requires { typename Node::op::foreign_parser; };

}  // namespace detail
}  // namespace quern
