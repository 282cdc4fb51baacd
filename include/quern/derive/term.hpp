#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <quern/derive/dice.hpp>
#include <quern/derive/internal/notation.hpp>
#include <quern/derive/internal/typesetter.hpp>

namespace quern {

/// A grammar as constant data. The documents, the generator and the mutator are plain code over this, compiled once
/// rather than once for each node of each spec. `quern::model_of<Spec>` is the root.
struct term {
    enum class form : std::uint8_t {
        literal,
        token,
        opaque,
        input_end,
        sequence,
        choice,
        repeat,
        ahead,
        not_ahead,
        rule,
        call,
        /// No skipper runs inside its part.
        lexeme,
        /// Its part has another skipper.
        skip,
        /// The user's code, or a table of operators, has a say in whether its part matches.
        checked,
        new_line,
        attached,
        indented,
        end_line_if,
    };

    form kind = form::sequence;
    /// A literal's spelling, or the name of a token or a rule.
    std::string_view text{};
    bool any_case = false;
    std::span<const term* const> parts{};
    std::size_t least = 1;
    std::size_t most = 1;
    /// A generator that has more room to fill gives it only this much.
    std::size_t usual_bytes = SIZE_MAX;

    /// The skipper that runs before it, or null, and what that lets a writer put there.
    const term* skipper = nullptr;
    detail::spacing spacing{};

    /// Of a call. A function, since constants cannot refer to each other in a ring.
    const term& (*body)() = nullptr;
    /// How much of some text it reads with no error, or `npos`. Set for rules, checks and terms with no sample.
    std::size_t (*match_length)(std::string_view) = nullptr;
    /// Of a token.
    std::string (*sample)(dice&) = nullptr;
    detail::token_notes (*notes)() = nullptr;
    bool (*ends_line)(std::string_view) = nullptr;
    /// Of a loop: `match_length` for its part.
    std::size_t (*item_length)(std::string_view) = nullptr;

    [[nodiscard]] const term& subject() const { return kind == form::call ? body() : *parts.front(); }
    [[nodiscard]] bool is_loop() const { return kind == form::repeat && most == detail::unbounded; }
};

/// Each term once, from the root on, depth first. The terms of skippers and look-ahead are left out unless `all`.
[[nodiscard]] inline std::vector<const term*> terms_in(const term& root, bool all) {
    std::vector<const term*> found;
    std::vector<const term*> waiting = {&root};
    while (!waiting.empty()) {
        const term* const next = waiting.back();
        waiting.pop_back();
        if (std::ranges::contains(found, next)) continue;
        if (!all && (next->kind == term::form::ahead || next->kind == term::form::not_ahead)) continue;
        found.push_back(next);
        if (all && next->skipper != nullptr) waiting.push_back(next->skipper);
        if (next->kind == term::form::call) waiting.push_back(&next->body());
        waiting.insert(waiting.end(), next->parts.rbegin(), next->parts.rend());
    }
    return found;
}

}  // namespace quern
