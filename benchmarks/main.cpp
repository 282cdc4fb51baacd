// After Google Benchmark's options may come folders, whose files are timed in place of the generated inputs.

#include <malloc.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <iostream>
#include <optional>
#include <utility>

#include <quern/harness/benchmark_registry.hpp>
#include <quern/harness/count_allocations.hpp>
#include <quern/simd/isa.hpp>

#include "../tools/quern/input.hpp"
#include "process.hpp"
#include "suite.hpp"

namespace suite {
namespace {

struct input {
    std::string name;
    // About.
    std::size_t bytes;
    std::function<std::string()> make;
    bool is_broken = false;
};

// Google Benchmark calls a benchmark several times in a row.
struct stage {
    std::string input_name, text;
    std::string name;
    quern::harness::operation timed;
    std::size_t allocations = 0;
    std::size_t peak_bytes = 0;

    void set(const std::string& next_name, const input& source, const entry& one) {
        if (std::exchange(name, next_name) == next_name) return;
        timed = {};
        if (std::exchange(input_name, source.name) != source.name) {
            text = source.make();
            text.reserve(text.size() + 64);
        }
        timed = {one.operation, text.size(), one.prepare(text)};
        if (source.is_broken) timed.run = std::not_fn(std::move(timed.run));
        // The allocator would keep the pages of 20 MB for the next round, and not those of 200 MB.
        if (source.bytes > 10'000'000)
            timed.run = [run = std::move(timed.run)] { return run() && malloc_trim(0) >= 0; };
        peak_bytes = peak_bytes_of([&] { allocations = timed.allocations(); });
    }
};

void add_input(const subject& topic, const input& source) {
    std::vector<entry> entries = topic.entries;
    std::ranges::copy(common_entries(topic), std::back_inserter(entries));
    for (const entry& one : entries) {
        if (source.bytes > std::min(one.most_bytes, topic.most_bytes) || (source.is_broken && !one.takes_broken))
            continue;
        const std::string name = source.name + "/" + one.operation + "/" + one.contestant;
        benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
            static stage current;
            current.set(name, source, one);
            state.counters["allocations"] = static_cast<double>(current.allocations);
            state.counters["peak_bytes"] = static_cast<double>(current.peak_bytes);
            quern::harness::run_timed(state, current.timed);
        })->Unit(benchmark::kMicrosecond);
    }
}

void add_generated(const subject& topic) {
    const std::size_t typical = topic.typical_kilobytes * 1000;
    const auto add_sized = [&](const std::string& name, std::size_t bytes, const maker& make, bool is_broken = false) {
        add_input(topic, {topic.name + "_" + name, bytes, [=] { return make(bytes); }, is_broken});
    };
    add_sized("small", 100, topic.usual);
    add_sized("typical", typical, topic.usual);
    for (const style& odd : topic.styles) add_sized(odd.name, typical, odd.make);
    for (const std::size_t megabytes : {20U, 200U}) {
        const std::string size = std::to_string(megabytes) + "MB";
        add_sized(size, megabytes * 1'000'000, topic.usual);
        const auto broken = [&topic](std::size_t bytes) { return topic.damage(topic.usual(bytes)); };
        if (topic.damage) add_sized(size + "_broken", megabytes * 1'000'000, broken, true);
    }
}

void add_files(const std::filesystem::path& folder) {
    std::vector<std::string> files;
    for (const auto& found : std::filesystem::recursive_directory_iterator(folder)) {
        if (found.is_regular_file()) files.push_back(found.path().string());
    }
    std::ranges::sort(files);
    for (const std::string& file : files) {
        const quern::tool::format* const known = quern::tool::format_of_file(file);
        const auto topic = std::ranges::find(subjects(), known, &subject::format);
        if (known == nullptr || topic == subjects().end()) continue;
        const auto read = [file] { return std::string(quern::tool::read_input(file).bytes); };
        add_input(*topic, {quern::printable(file), std::filesystem::file_size(file), read});
    }
}

}  // namespace
}  // namespace suite

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    if (argc == 1) {
        suite::add_start_and_compile_times();
        std::ranges::for_each(suite::subjects(), suite::add_generated);
    }
    std::for_each(argv + 1, argv + argc, suite::add_files);
    benchmark::AddCustomContext("quern_isa", std::string(to_string(quern::active_isa())));
    benchmark::AddCustomContext("compiler", __VERSION__);
    return benchmark::RunSpecifiedBenchmarks() == 0 ? 2 : 0;
} catch (const std::exception& error) {
    std::cerr << quern::printable(error.what()) << '\n';
    return 2;
}
