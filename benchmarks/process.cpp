#include "process.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include <benchmark/benchmark.h>

#include "suite.hpp"

namespace suite {
namespace {

constexpr int failed = 127;

std::size_t high_water_bytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    std::size_t kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024;
}

void reset_high_water() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

void add_process(const std::string& name, const std::vector<std::string>& command, bool shows_memory) {
    benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
        while (state.KeepRunning()) {
            const process_outcome outcome = run_process(command);
            if (outcome.exit_code != 0) state.SkipWithError("the program failed");
            if (shows_memory) state.counters["peak_bytes"] = static_cast<double>(outcome.peak_bytes);
        }
    })->Unit(benchmark::kMicrosecond);
}

}  // namespace

process_outcome run_process(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    rusage usage{};
    if (error != 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status)) return {failed, 0};
    return {WEXITSTATUS(status), static_cast<std::size_t>(usage.ru_maxrss) * 1024};
}

std::size_t peak_bytes_of(const std::function<void()>& work) {
    reset_high_water();
    const std::size_t before = high_water_bytes();
    work();
    return std::max(high_water_bytes(), before) - before;
}

// A child's peak includes this process's, so these must run before any input is made.
void add_start_and_compile_times() {
    add_process("nothing/start_process/empty_program", {QUERN_EMPTY_PROGRAM}, false);
    const std::string root = QUERN_SOURCE;
    const auto add_compile = [&](const std::string& spec) {
        add_process(spec + "/compile/quern",
                    {QUERN_COMPILER, "-std=c++23", "-O2", "-I" + root + "/include", "-I" + root + "/specs", "-c",
                     root + "/benchmarks/compiled/" + spec + ".cpp", "-o", "/dev/null"},
                    true);
    };
    add_compile("json");
    add_compile("map");
}

}  // namespace suite
