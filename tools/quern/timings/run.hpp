#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quern::tool {

// One benchmark, named TASK/CONTESTANT, at its quickest repetition.
struct timing {
    std::string task;
    std::string contestant;
    // Nothing if it failed.
    std::optional<double> seconds;
    std::optional<double> bytes;
    std::optional<double> allocations;
    std::optional<double> peak_bytes;

    [[nodiscard]] std::string name() const { return task.empty() ? contestant : task + "/" + contestant; }
};

// The benchmarks in a JSON file of Google Benchmark's whose names have `filter` in them. Throws if there is none.
std::vector<timing> read_run(const std::string& file, std::string_view filter);

// In their first order, and with quern first in each.
std::vector<std::vector<timing>> by_task(std::span<const timing> run);

// With three digits or more, and no exponent.
std::string figure(double number);
std::string duration(double seconds);

}  // namespace quern::tool
