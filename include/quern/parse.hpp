#pragma once

#include <concepts>
#include <type_traits>

#include <quern/compile/driver.hpp>
#include <quern/compile/x3_bridge.hpp>
#include <quern/core/borrowed_text.hpp>
#include <quern/core/limits.hpp>
#include <quern/core/result.hpp>

namespace quern {

/// A format: a type with a `static constexpr` member `grammar`.
template <class T>
concept spec = expression<std::remove_cvref_t<decltype(T::grammar)>>;

/// A spec whose grammar is made of the descriptors in `<quern/layout.hpp>`.
template <class T>
concept layout_spec = spec<T> && detail::facts_of<detail::root_of<T>>.is_binary;

/// A spec for text that lies inside other text. Its first bytes are never a sign of its encoding.
template <spec Spec>
struct fragment_of : Spec {
    static constexpr bool is_fragment = true;
};

/// What `parse` builds for a spec.
template <spec Spec>
using document_of = detail::built_by<Spec>;

namespace detail {
template <class Spec>
using declared_state = typename Spec::state;
}  // namespace detail

/// The spec's member type `state`, if it has one. A call that is given no state makes a new one of these.
template <spec Spec>
using state_of = detail::mp::mp_eval_or<detail::no_state, detail::declared_state, Spec>;

/// Anything of the user's that checks and transforms are to see. It is not rolled back when a branch fails.
template <class T>
concept user_state = !std::same_as<std::remove_cvref_t<T>, limits>;

/// Reads all of `text` into a document, which points into it.
///
///     const auto map = quern::parse<quern::quake::map>(text);
template <spec Spec, user_state State>
result<document_of<Spec>> parse(borrowed_text text, State& state, const limits& bounds = {}) {
    return detail::route<>{}.build<Spec>(text.view(), bounds, state);
}

template <spec Spec>
result<document_of<Spec>> parse(borrowed_text text, const limits& bounds = {}) {
    state_of<Spec> state{};
    return parse<Spec>(text, state, bounds);
}

/// Gives the diagnostics that `parse` would, and builds nothing.
template <spec Spec, user_state State>
[[nodiscard]] report validate(std::string_view text, State& state, const limits& bounds = {}) {
    return detail::route<>{}.scan<Spec>(text, bounds, state, detail::nobody);
}

template <spec Spec>
[[nodiscard]] report validate(std::string_view text, const limits& bounds = {}) {
    state_of<Spec> state{};
    return validate<Spec>(text, state, bounds);
}

/// Calls `handler` with each record of a type that it takes, as soon as that has been read, and keeps nothing else.
/// A record's lists last for the call, and leave out the records that were handed over before. After the
/// record, the handler may take the `quern::report&`, to see how many errors there are so far and to add warnings.
///
///     quern::for_each_record<quern::quake::map>(text, [&](const quern::quake::face& face) { used.insert(face.texture);
///     });
template <spec Spec, class Handler, user_state State>
[[nodiscard]] report for_each_record(std::string_view text, Handler&& handler, State& state,
                                     const limits& bounds = {}) {
    return detail::route<>{}.scan<Spec>(text, bounds, state, handler);
}

template <spec Spec, class Handler>
[[nodiscard]] report for_each_record(std::string_view text, Handler&& handler, const limits& bounds = {}) {
    state_of<Spec> state{};
    return for_each_record<Spec>(text, handler, state, bounds);
}

}  // namespace quern
