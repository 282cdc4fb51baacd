#pragma once

#include <cstddef>

#include <quern/core/limits.hpp>

namespace quern::xcs {

/// What a script may use. Passing a limit is an error that names it.
struct run_limits {
    /// Its `nesting` also holds for lists that are built through `$`.
    quern::limits parsing{};
    /// The memory of one value that is computed with `$` or commas.
    std::size_t value_bytes = std::size_t{64} << 20U;
    /// All the strings and lists that one run copies through `$`, with the scripts that its commands run.
    std::size_t copied_bytes = std::size_t{256} << 20U;
    /// How deep scripts that commands run may nest.
    std::size_t nested_runs = 16;
};

}  // namespace quern::xcs
