#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <format>
#include <string>

#include <quern/harness/count_allocations.hpp>
#include <quern/simd/isa.hpp>

#include "commands.hpp"
#include "input.hpp"

namespace quern::tool {
namespace {

using seconds = std::chrono::duration<double>;

// The quickest of the batches that fit in a moment, as the others were only disturbed.
seconds time_of(const harness::operation& timed) {
    using clock = std::chrono::steady_clock;
    constexpr seconds moment(0.2);
    const std::size_t runs = 1 + 100'000 / (timed.bytes + 100);
    seconds best = seconds::max();
    const auto start = clock::now();
    for (int batch = 0; batch < 3 || clock::now() - start < moment; ++batch) {
        const auto batch_start = clock::now();
        for (std::size_t run = 0; run < runs; ++run) timed.run();
        best = std::min<seconds>(best, clock::now() - batch_start);
    }
    return best / runs;
}

void print_row(std::string_view operation, const auto& bytes, std::string_view time, std::string_view speed,
               const auto& allocations, std::string_view file) {
    write(stdout, std::format("{:<9}{:>12}{:>14}{:>9}{:>13}  {}\n", operation, bytes, time, speed, allocations,
                              printable(file)));
    flush(stdout);
}

}  // namespace

exit_code bench(const options& given) {
    for (const std::string& file : given.files) choose_format(given.format, file);
    print_row("operation", "bytes", "microseconds", "MB/s", "allocations",
              std::format("file (on {})", to_string(active_isa())));
    exit_code code = exit_code::clean;
    for (const std::string& file : given.files) {
        const io::source input = read_input(file);
        const auto operations =
            input.problems
                ? by_greeting(choose_format(given.format, file), input.bytes).operations_on(input.bytes, given)
                : result<std::vector<harness::operation>>(input.problems);
        print_as_text(stderr, operations, display_name(file));
        if (!operations) code = exit_code::errors;
        for (const harness::operation& timed : *operations) {
            const double microseconds = time_of(timed).count() * 1e6;
            print_row(timed.name, timed.bytes, std::format("{:.1f}", microseconds),
                      std::format("{:.1f}", static_cast<double>(timed.bytes) / microseconds), timed.allocations(),
                      display_name(file));
        }
    }
    return code;
}

}  // namespace quern::tool
