#pragma once

#include <iterator>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <quern/compile/analysis.hpp>
#include <quern/compile/engine.hpp>
#include <quern/compile/lower.hpp>
#include <quern/compile/session.hpp>
#include <quern/text/internal/fill.hpp>

// A quern parser as X3 calls it: inside `x3::parse`, or inside a stock directive within a quern grammar.
namespace quern {

/// Keeps the diagnostics and the lists of quern parsers that run inside a stock X3 grammar over `text`.
///
///     quern::workspace space(text);
///     x3::parse(first, last, x3::with<quern::workspace>(std::ref(space))[grammar], value);
class workspace {
public:
    explicit workspace(std::string_view text, const limits& bounds = {})
        : text_(detail::non_null(text)),
          problems_(bounds),
          memory_(text.size()),
          state_(text_, bounds, problems_, memory_) {}

    [[nodiscard]] const report& problems() {
        problems_.locate_in(text_);
        return problems_;
    }

private:
    template <class Parser>
    friend struct detail::x3_bridge;

    std::string_view text_;
    report problems_;
    arena memory_;
    detail::parse_state state_;
};

namespace detail {

template <class Tag, class Context>
using in_context = std::remove_cvref_t<decltype(x3::get<Tag>(std::declval<const Context&>()))>;

template <class Tag, class Context>
concept provides = !std::is_base_of_v<x3::unused_type, in_context<Tag, Context>>;

template <class Parser>
struct x3_bridge {
    template <class Skipper>
    using root_with = lower<Parser, scope<Skipper, "">, given_to_x3<Parser, &expression_roots::parser>>;

    using yields = yields_of<root_with<void>>;
    using element = mp::mp_if_c<mp::mp_size<yields>::value == 1, mp::mp_front<mp::mp_push_back<yields, void>>,
                                mp::mp_rename<yields, std::variant>>;
    using attribute = mp::mp_if<mp::mp_empty<yields>, x3::unused_type,
                                mp::mp_if_c<facts_of<root_with<void>>.most_values == 1, element, std::vector<element>>>;

    template <class Iterator, class Context, class Attribute>
    static bool parse(const Parser& parser, Iterator& first, const Iterator& last, const Context& context,
                      Attribute& value) {
        static_assert(std::contiguous_iterator<Iterator> && std::same_as<std::iter_value_t<Iterator>, char>,
                      "quern: a quern parser reads contiguous chars");
        const std::string_view rest = non_null({std::to_address(first), std::to_address(last)});
        const char* next = nullptr;
        if constexpr (provides<parse_state, Context>) {
            next = read(parser, rest, context, x3::get<parse_state>(context), value);
        } else if constexpr (provides<workspace, Context>) {
            workspace& space = x3::get<workspace>(context);
            next = read(parser, rest, context, space.state_, value);
            if (space.state_.has_failed()) space.state_.add_to_report(space.state_.take_fault());
        } else {
            static_assert(
                std::same_as<Attribute, const x3::unused_type> || mp::mp_empty<pools_of<root_with<void>>>::value,
                "quern: lists need memory that outlives x3::parse; pass a quern::workspace with x3::with");
            workspace space(rest);
            next = read(parser, rest, context, space.state_, value);
            if (!space.problems_) return false;
        }
        if (next != nullptr) first += next - rest.data();
        return next != nullptr;
    }

private:
    template <class Context>
    static auto skipper_in() {
        if constexpr (provides<x3::skipper_tag, Context>) {
            using given = in_context<x3::skipper_tag, Context>;
            return mp::mp_identity<
                skipper<lower<given, outermost_scope, given_to_x3<given, &expression_roots::skipper>>>>{};
        } else {
            return mp::mp_identity<void>{};
        }
    }

    template <class Context, class Attribute>
    static const char* read(const Parser& parser, std::string_view rest, const Context& context, parse_state& outer,
                            Attribute& value) {
        using root = root_with<typename decltype(skipper_in<Context>())::type>;
        using user_state = mp::mp_if_c<provides<state_tag, Context>, decltype(x3::get<state_tag>(context)), no_state>;
        // One call reads too little to pay for the kernel's table.
        using session_type = session<root, std::remove_reference_t<user_state>, const no_handler, false>;
        if (outer.has_failed()) return nullptr;
        if constexpr (is_sound<root, session_type>()) {
            user_state state = state_in(context);
            session_type inner({outer.begin, rest.data() + rest.size()}, outer.limits, outer.problems, outer.memory,
                               state, nullptr);
            inner.depth = outer.depth;
            inner.roots = {std::addressof(parser), nullptr};
            if constexpr (provides<x3::skipper_tag, Context>)
                inner.roots.skipper = std::addressof(x3::get<x3::skipper_tag>(context));
            const char* const next = read_value<root>(fast_engine<session_type>{{inner}}, rest.data(), value);
            if (inner.has_failed()) outer.fail(inner.take_fault());
            return next;
        }
        return nullptr;
    }

    template <class Context>
    static decltype(auto) state_in(const Context& context) {
        if constexpr (provides<state_tag, Context>) {
            return x3::get<state_tag>(context);
        } else {
            return no_state{};
        }
    }

    template <class Root, class Attribute>
    static const char* read_value(auto engine, const char* at, Attribute& value) {
        if constexpr (std::same_as<std::remove_const_t<Attribute>, x3::unused_type> || mp::mp_empty<yields>::value) {
            discard_sink nowhere;
            return run_or_undo<Root>(engine, at, nowhere);
        } else {
            attribute made{};
            if constexpr (std::same_as<attribute, element>) {
                slot_sink<attribute> sink{{}, made};
                at = run_or_undo<Root>(engine, at, sink);
            } else {
                at = fill<void, Root>(engine, at, made);
            }
            if (at == nullptr) return nullptr;
            // X3 passes one container to all the parsers that fill it.
            if constexpr (growable<Attribute>) {
                append<typename Attribute::value_type>(value, std::move(made));
            } else if constexpr (std::assignable_from<Attribute&, attribute>) {
                value = std::move(made);
            } else {
                x3::traits::move_to(std::move(made), value);
            }
            return at;
        }
    }
};

}  // namespace detail
}  // namespace quern
