#pragma once

#include <string_view>

#include <quern/xcs/syntax.hpp>

namespace quern::xcs {

/// The text of each token of a script, which need not be whole or right.
struct tokens {
    static constexpr auto grammar = rule<"tokens", list<std::string_view>>(
        syntax::between_tokens[*raw[syntax::string | syntax::bare_word | one_of<syntax::marks>]]);
};

}  // namespace quern::xcs
