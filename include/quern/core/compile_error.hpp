#pragma once

#include <quern/core/fixed_string.hpp>

// A mistake in a grammar is a class template with a static_assert that fails, so that the compiler's message shows the
// member or the rule.
namespace quern::detail {

// Never true. Clang names the culprit when it quotes the failed condition.
template <class Culprit>
inline constexpr bool is_free_of_mistakes = false;

template <fixed_string Name>
struct rule_named;

// GCC instantiates a virtual function apart from its callers, and so does not list all those before the message.
template <class Mistake>
struct grammar_has {
    virtual void mistake() { [[maybe_unused]] const Mistake instantiated; }
};

// Does not compile.
template <class Mistake>
void raise_mistake() {
    [[maybe_unused]] const grammar_has<Mistake> instantiated;
}

}  // namespace quern::detail
