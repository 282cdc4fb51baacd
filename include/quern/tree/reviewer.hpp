#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <quern/core/arena.hpp>
#include <quern/core/report.hpp>
#include <quern/tree/value.hpp>

namespace quern::tree {

/// Adds the problems of a tree's contents to those of its parse. Only strings and keys know their place in the source.
class reviewer {
public:
    reviewer(report parsed, std::string_view source) : problems_(std::move(parsed)), source_(source) {}

    void add(severity level, const escaped_text& at, std::string_view code, std::invocable auto message) {
        const char* const first = at.spelling().data();
        const bool is_inside = quern::detail::lies_within(first, 0, source_.data(), source_.size());
        problems_.add(level, [&] {
            return diagnostic{.code = std::string(code),
                              .message = message(),
                              .offset = is_inside ? static_cast<std::size_t>(first - source_.data()) : 0};
        });
    }

    [[nodiscard]] report finish() && {
        problems_.locate_in(source_);
        return std::move(problems_);
    }

private:
    report problems_;
    std::string_view source_;
};

}  // namespace quern::tree
