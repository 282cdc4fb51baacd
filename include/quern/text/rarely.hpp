#pragma once

#include <algorithm>
#include <cstddef>

#include <quern/text/internal/parser.hpp>

namespace quern {
namespace detail {

struct rarely_op : basic_op {
    template <class Node>
    static constexpr facts describe(facts subject) {
        subject.weight = std::min<std::size_t>(subject.weight, 1);
        return subject;
    }

    template <class Node>
    QUERN_NOINLINE static const char* match(auto engine, const char* at, auto& sink) {
        return run<subject_of<Node>>(engine, at, sink);
    }
};

}  // namespace detail

inline namespace dsl {

/// Reads just what its subject does, but in a function of its own, so that the usual branches beside it stay small.
inline constexpr detail::directive_maker<detail::rarely_op> rarely{};

}  // namespace dsl
}  // namespace quern
