#pragma once

#include <cstddef>
#include <cstdint>

namespace quern {

/// What a parse may use. Passing a limit is a diagnostic that names it.
///
///     quern::parse<quern::json::text>(text, {.nesting = 64});
struct limits {
    /// How deep recursive rules may nest.
    std::size_t nesting = 1024;
    /// The size of one input. Its type is the ceiling: places are 32 bits wide, which keeps documents compact.
    std::uint32_t document_bytes = UINT32_MAX;
    /// All that compressed data in one input may inflate to.
    std::uint32_t inflated_bytes = 1U << 30U;
    /// Errors and warnings past these are counted but not kept, and the parse goes on.
    std::size_t errors = 20;
    std::size_t warnings = 1000;
    /// Makes an error of each `quirk` that a grammar otherwise reads with a warning.
    bool is_strict = false;
};

}  // namespace quern
