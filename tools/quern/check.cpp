#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <future>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <quern/core/printable.hpp>

#include "commands.hpp"
#include "input.hpp"

namespace quern::tool {
namespace {

namespace fs = std::filesystem;

bool is_wanted(const std::string& file, const options& given) {
    const format* const found = format_of_file(file);
    if (found == nullptr) return false;
    if (!given.format.empty()) return found->name == given.format;
    // Map compilers leave .log files, and an .xml file may be anything.
    if (found == &atlas_xml_format) return !given.schemas.empty();
    return found != &cyphesis_format && (found != &caos_script_format || !given.syntax.empty());
}

// Sorted, and without hidden folders such as .git. A folder that cannot be read stands for itself, to be reported.
void add_files_under(const fs::path& folder, const options& given, std::vector<std::string>& files) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator(); next.increment(error))
        entries.push_back(*next);
    if (error) files.push_back(folder.string());
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
        if (entry.path().filename().string().starts_with('.')) continue;
        if (entry.is_directory(error)) {
            if (!entry.is_symlink(error)) add_files_under(entry, given, files);
        } else if (!entry.is_other(error) && is_wanted(entry.path().string(), given)) {
            files.push_back(entry.path().string());
        }
    }
}

bool is_folder(const std::string& file) {
    std::error_code ignored;
    return file != "-" && fs::is_directory(file, ignored);
}

std::vector<std::string> files_named(const options& given) {
    std::vector<std::string> files;
    for (const std::string& schema : given.schemas) {
        if (!std::ranges::contains(given.files, schema)) files.push_back(schema);
    }
    if (files.empty() && given.files.empty()) throw wrong_call("name a file or a folder to check");
    for (const std::string& named : given.files) {
        const std::size_t before = files.size();
        is_folder(named) ? add_files_under(named, given, files) : files.push_back(named);
        if (files.size() == before) throw std::runtime_error("there is no file to check in " + named);
    }
    return files;
}

// Shows how far the work is, on a terminal, once it has taken a while.
class progress {
public:
    explicit progress(std::size_t total) : total_(total) {}

    report wait_for(std::future<report>& outcome, const std::atomic<std::size_t>& done) {
        using namespace std::chrono_literals;
        while (is_wanted_) {
            if (clock::now() >= next_update_) {
                write(stderr, "\r\x1B[KChecked " + std::to_string(done) + " of " + detail::counted(total_, "file"));
                is_shown_ = true;
                next_update_ = clock::now() + 100ms;
            }
            if (outcome.wait_until(next_update_) == std::future_status::ready) break;
        }
        return outcome.get();
    }

    void erase() {
        if (std::exchange(is_shown_, false)) write(stderr, "\r\x1B[K");
    }

private:
    using clock = std::chrono::steady_clock;

    std::size_t total_;
    bool is_wanted_ = is_terminal(stderr);
    bool is_shown_ = false;
    clock::time_point next_update_ = clock::now() + std::chrono::milliseconds(500);
};

std::vector<std::packaged_task<report()>> tasks_for(const std::vector<std::string>& files, const options& given) {
    std::map<const format*, checker> checkers;
    std::vector<std::packaged_task<report()>> tasks;
    for (const std::string& file : files) {
        if (is_folder(file)) {
            tasks.emplace_back([&file] { return read_input(file).problems; });
            continue;
        }
        const format& chosen = choose_format(given.format, file);
        checker& run = checkers[&chosen];
        if (!run) run = chosen.checker_for(given);
        tasks.emplace_back([&file, run] {
            const io::source input = read_input(file);
            return input.problems ? run(input.bytes, file) : input.problems;
        });
    }
    return tasks;
}

}  // namespace

exit_code check(const options& given) {
    const std::vector<std::string> files = files_named(given);
    std::vector<std::packaged_task<report()>> tasks = tasks_for(files, given);
    std::vector<std::future<report>> outcomes;
    outcomes.reserve(tasks.size());
    for (auto& task : tasks) outcomes.push_back(task.get_future());

    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto work = [&](const std::stop_token& leaving) {
        for (std::size_t mine = next++; mine < tasks.size() && !leaving.stop_requested(); mine = next++, ++done)
            std::exchange(tasks[mine], {})();
    };
    const std::size_t jobs = given.jobs != 0 ? given.jobs : std::max(std::thread::hardware_concurrency(), 1U);
    std::vector<std::jthread> workers;
    // Starting a thread takes longer than checking a small file, and only a terminal shows progress meanwhile.
    if (tasks.size() == 1 && !is_terminal(stderr)) work({});
    while (next < tasks.size() && workers.size() < std::min(jobs, tasks.size())) workers.emplace_back(work);

    exit_code worst = exit_code::clean;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    progress meter(files.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        const report problems = meter.wait_for(outcomes[index], done);
        if (!problems.diagnostics().empty()) meter.erase();
        (given.json ? print_as_json : print_as_text)(stdout, problems, display_name(files[index]));
        errors += problems.error_count();
        warnings += problems.warning_count();
        worst = std::max(worst, exit_code_for(problems));
    }
    meter.erase();
    flush(stdout);
    if (files.size() > 1 || std::ranges::any_of(given.files, is_folder)) {
        write(stderr, "Checked " + detail::counted(files.size(), "file") + ": " + detail::counted(errors, "error") +
                          ", " + detail::counted(warnings, "warning") + "\n");
    }
    return worst;
}

}  // namespace quern::tool
