#pragma once

#include <string_view>

#include <quern/simd/byte_class.hpp>
#include <quern/text/literal.hpp>
#include <quern/text/terminal.hpp>

namespace quern {
namespace detail {

// Without a closer, the comment runs to the end of its line.
template <fixed_string Opener, fixed_string Closer>
struct comment_scanner {
    using value_type = no_value;
    static constexpr std::string_view name = "comment";
    static constexpr std::string_view opener = Opener.view();
    static constexpr std::string_view closer = Closer.view();
    static constexpr byte_set first = text_scanner<Opener>::first;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, no_value& value) {
        const char* const body = text_scanner<Opener>::scan(at, context, value);
        if (body == nullptr) return nullptr;
        if constexpr (closer.empty()) {
            return simd::find_first<ascii::line_break>(body, context.end());
        } else {
            const std::size_t length = std::string_view(body, context.end()).find(closer);
            if (length == std::string_view::npos) return context.fail_unclosed(at, "this comment is never closed");
            return body + length + closer.size();
        }
    }
};

}  // namespace detail

inline namespace dsl {

/// From the opener up to, but not including, the line break: `line_comment<"//">`.
template <fixed_string Opener>
inline constexpr terminal<detail::comment_scanner<Opener, "">> line_comment{};

/// From the opener through the first closer: `block_comment<"<!--", "-->">`. One that is never closed is an error.
template <fixed_string Opener, fixed_string Closer>
inline constexpr terminal<detail::comment_scanner<Opener, Closer>> block_comment{};

}  // namespace dsl
}  // namespace quern
