// The `main` of a program made with QUERN_BENCHMARK. After Google Benchmark's options come the files to time; each is
// timed with every spec that reads it.

#include <cstddef>
#include <deque>
#include <exception>
#include <print>
#include <string>
#include <vector>

#include <quern/harness/benchmark_registry.hpp>
#include <quern/harness/count_allocations.hpp>
#include <quern/harness/read_whole.hpp>
#include <quern/simd/isa.hpp>

namespace {

using namespace quern;
using namespace quern::harness;

report add_operations(const benchmarked_spec& format, std::string_view text, const std::string& input) {
    const auto operations = format.operations_on(text);
    for (const operation& one : *operations)
        add_benchmark(std::string(format.name) + "/" + printable(input) + "/" + std::string(one.name) + "/quern", one);
    return operations;
}

bool add_file(const std::string& file, std::string_view text) {
    std::string complaints;
    bool is_read = false;
    for (const benchmarked_spec& format : benchmarked_specs()) {
        const report problems = add_operations(format, text, file);
        is_read |= static_cast<bool>(problems);
        if (!problems)
            complaints += to_string(problems.diagnostics().front(), file + " as " + std::string(format.name));
    }
    if (!is_read) std::print(stderr, "{}", complaints);
    return is_read;
}

bool add_generated(const benchmarked_spec& format, std::size_t size, std::deque<std::string>& texts) {
    const auto text = format.generate(1, size);
    if (!text) std::print(stderr, "{}", to_string(text.diagnostics().front(), format.name));
    return text && add_operations(format, texts.emplace_back(*text), "generated_" + std::to_string(size));
}

}  // namespace

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    std::deque<std::string> texts;
    bool is_ready = true;
    for (const std::string& file : std::vector<std::string>(argv + 1, argv + argc)) {
        is_ready &= add_file(file, texts.emplace_back(read_whole(file)));
    }
    for (const benchmarked_spec& format : benchmarked_specs()) {
        if (argc == 1) is_ready &= add_generated(format, 1'000, texts) && add_generated(format, 1'000'000, texts);
    }
    if (!is_ready) return 2;
    benchmark::AddCustomContext("quern_isa", std::string(to_string(active_isa())));
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
} catch (const std::exception& error) {
    std::println(stderr, "{}", printable(error.what()));
    return 2;
}
