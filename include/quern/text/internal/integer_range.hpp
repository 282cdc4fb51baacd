#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include <quern/text/terminal.hpp>

namespace quern::detail {

QUERN_COLD inline std::nullptr_t fail_integer_range(const char* at, scan_context context, std::int64_t lowest,
                                                    std::uint64_t highest) {
    return context.fail(at, "out-of-range",
                        "this integer is not between " + std::to_string(lowest) + " and " + std::to_string(highest));
}

}  // namespace quern::detail
