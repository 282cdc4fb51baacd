#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/escaped_text.hpp>
#include <quern/core/result.hpp>
#include <quern/tree/value.hpp>

namespace quern::detail {

QUERN_COLD inline result<std::string> unwritable(std::string why) {
    return result<std::string>(refusal("unwritable", std::move(why)));
}

// Why a document could not be written.
struct refusal_cause {
    // The innermost record that could not be written, and its value if that was the cause.
    std::string_view rule;
    std::string value;
    // The member that holds that value.
    std::string_view member;
    // In a tree, the last value that was left over.
    const tree::cell* cell = nullptr;
    bool is_too_deep = false;

    QUERN_COLD void note_left_over(tree::value part, bool is_key) {
        const tree::cell& first = part.cells().front();
        cell = std::max(cell, is_key ? first.next() : &first, std::less());
    }

    QUERN_COLD void note(std::string_view cause) {
        value = cause.substr(0, 60);
        member = {};
    }
    QUERN_INLINE bool note_member(std::string_view name) {
        if (member.empty()) member = name;
        return false;
    }
    void note(const escaped_text& cause) { note(cause.spelling()); }
    template <std::floating_point T>
    QUERN_COLD void note(T cause) {
        note(std::to_string(cause));
    }
};

}  // namespace quern::detail
