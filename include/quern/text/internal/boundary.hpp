#pragma once

#include <string_view>

#include <quern/text/terminal.hpp>

// What X3's `eol` and `eoi` become.
namespace quern::detail {

struct line_end_scanner {
    using value_type = no_value;
    static constexpr std::string_view name = "end of line";
    static constexpr byte_set first = ascii::line_break;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, no_value& /*value*/) {
        return at + (*at == '\r' && at + 1 != context.end() && at[1] == '\n' ? 2 : 1);
    }
};

struct input_end_op : basic_op {
    template <class Node>
    static constexpr facts describe() {
        return facts{.can_mismatch = true, .weight = 1}.labelled({"end of input"});
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& /*sink*/) {
        at = engine.template skip<Node>(at);
        if (at == nullptr || at == engine.session.end) return at;
        engine.session.farthest.note(at, expectation_of<Node>);
        return nullptr;
    }
};

}  // namespace quern::detail
