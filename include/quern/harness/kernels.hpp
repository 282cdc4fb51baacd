#pragma once

#include <string_view>
#include <vector>

#include <quern/simd/token_table.hpp>

namespace quern::harness {

struct named_kernel {
    std::string_view name;
    simd::token_kernel kernel;
};

/// Kernels that a test program wants held to the reference, besides those that its processor runs.
[[nodiscard]] inline std::vector<named_kernel>& extra_kernels() {
    static std::vector<named_kernel> kernels;
    return kernels;
}

}  // namespace quern::harness
