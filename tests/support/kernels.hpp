#pragma once

#include <quern/simd/token_table.hpp>

namespace support {

// The source of the AVX-512 kernel on emulated instructions, so that it is tested on every processor.
quern::simd::token_kernel emulated_avx512();

}  // namespace support
