#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/escaped_text.hpp>
#include <quern/core/result.hpp>

namespace quern::detail {

QUERN_COLD inline result<std::string> unwritable(std::string why) {
    return result<std::string>(refusal("unwritable", std::move(why)));
}

// Why a document could not be written.
struct refusal_cause {
    // The innermost record that could not be written, and its value if that was the cause.
    std::string_view rule;
    std::string value;
    bool is_too_deep = false;

    QUERN_COLD void note(std::string_view cause) { value = cause.substr(0, 60); }
    void note(const escaped_text& cause) { note(cause.spelling()); }
    template <std::floating_point T>
    QUERN_COLD void note(T cause) {
        value = std::to_string(cause);
    }
};

}  // namespace quern::detail
