#pragma once

// Paths to the parts of an X3 expression. Quern's own parsers are all in their types, but a stock one is an object.
namespace quern::detail {

// The objects that `x3::parse` was given, when that is the caller.
struct expression_roots {
    const void* parser = nullptr;
    const void* skipper = nullptr;
};

// A spec's grammar is a constant, so even its plain literals can be read at compile time.
template <class Spec>
struct grammar_of {
    static constexpr bool is_constant = true;
    static constexpr const auto& get(expression_roots /*roots*/) { return Spec::grammar; }
};

template <class Parser, const void* expression_roots::* Root>
struct given_to_x3 {
    static constexpr bool is_constant = false;
    static const Parser& get(expression_roots roots) { return *static_cast<const Parser*>(roots.*Root); }
};

template <class Where>
struct left_in : Where {
    static constexpr const auto& get(expression_roots roots) { return Where::get(roots).left; }
};

template <class Where>
struct right_in : Where {
    static constexpr const auto& get(expression_roots roots) { return Where::get(roots).right; }
};

template <class Where>
struct subject_in : Where {
    static constexpr const auto& get(expression_roots roots) { return Where::get(roots).subject; }
};

template <class Where>
struct argument_in : Where {
    static constexpr const auto& get(expression_roots roots) { return Where::get(roots).argument; }
};

}  // namespace quern::detail
