#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include <quern/harness/paths.hpp>
#include <quern/quake/map.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT(*-identifier-naming)
    if (const auto finding =
            quern::harness::compare_paths<quern::quake::map>({reinterpret_cast<const char*>(data), size})) {
        std::puts(finding->c_str());
        std::abort();
    }
    return 0;
}
