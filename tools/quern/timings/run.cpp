#include "run.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <stdexcept>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include <quern/core/printable.hpp>

#include "../input.hpp"

namespace quern::tool {
namespace {

double seconds_in(tree::value unit) {
    const std::optional<std::string> name = unit.get<std::string>();
    return name == "s" ? 1 : name == "ms" ? 1e-3 : name == "us" ? 1e-6 : 1e-9;
}

timing timing_of(const std::string& name, tree::value row) {
    const std::size_t slash = name.rfind('/');
    timing made{.task = slash == std::string::npos ? "" : name.substr(0, slash),
                .contestant = name.substr(slash + 1),
                .seconds = {},
                .bytes = {},
                .allocations = row["allocations"].get<double>(),
                .peak_bytes = row["peak_bytes"].get<double>()};
    const double unit = seconds_in(row["time_unit"]);
    const double time = row["real_time"].get<double>().value_or(0);
    if (time > 0 && row["error_occurred"].get<bool>() != true) made.seconds = time * unit;
    // That rate is by the processor's time, which leaves out a child's.
    if (const std::optional<double> rate = row["bytes_per_second"].get<double>())
        made.bytes = *rate * row["cpu_time"].get<double>().value_or(0) * unit;
    return made;
}

}  // namespace

std::vector<timing> read_run(const std::string& file, std::string_view filter) {
    const io::source input = read_input(file);
    std::string text(input.bytes);
    // Google Benchmark writes these for the variation of a counter that is zero.
    for (const char* not_json : {": NaN", ": -NaN"}) boost::replace_all(text, not_json, ": null");
    const result<tree::value> parsed =
        input.problems ? json_format.read_tree(text, {}) : result<tree::value>(input.problems);
    print_as_text(stderr, parsed, display_name(file));

    std::vector<timing> run;
    std::map<std::string, std::size_t> places;
    for (const tree::value row : (*parsed)["benchmarks"].items()) {
        const std::string name = printable(row["name"].get<std::string>().value_or(""));
        if (row["aggregate_name"].exists() || !name.contains(filter)) continue;
        timing next = timing_of(name, row);
        const auto [place, is_new] = places.emplace(name, run.size());
        if (is_new) run.push_back(next);
        // A failure is less than any time, and so is kept.
        if (next.seconds < run[place->second].seconds) run[place->second] = std::move(next);
    }
    if (!parsed || run.empty()) {
        throw std::runtime_error(std::string(display_name(file)) + " has no run of a benchmark" +
                                 (filter.empty() ? "" : " with that in its name"));
    }
    return run;
}

std::vector<std::vector<timing>> by_task(std::span<const timing> run) {
    std::vector<std::vector<timing>> tasks;
    std::map<std::string, std::size_t> places;
    for (const timing& one : run) {
        const auto [place, is_new] = places.emplace(one.task.empty() ? one.contestant : one.task, tasks.size());
        std::vector<timing>& field = is_new ? tasks.emplace_back() : tasks[place->second];
        field.insert(one.contestant == "quern" ? field.begin() : field.end(), one);
    }
    return tasks;
}

std::string figure(double number) {
    std::array<char, 350> digits{};
    const int decimals = number < 10 ? 2 : number < 100 ? 1 : 0;
    return {
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed, decimals).ptr};
}

std::string duration(double seconds) {
    for (const char* unit : {" s", " ms", " µs"}) {
        if (seconds >= 1) return figure(seconds) + unit;
        seconds *= 1000;
    }
    return figure(seconds) + " ns";
}

}  // namespace quern::tool
