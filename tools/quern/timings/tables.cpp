#include <cmath>
#include <cstdio>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>

#include <boost/algorithm/string/replace.hpp>

#include <quern/core/printable.hpp>

#include "../commands.hpp"
#include "run.hpp"

namespace quern::tool {
namespace {

// In Markdown, a name must stay text.
std::string as_code(const std::string& name) {
    return "`" + boost::replace_all_copy(boost::replace_all_copy(name, "`", "\\x60"), "|", "\\|") + "`";
}

void print_row(std::initializer_list<std::string> cells) {
    for (const std::string& cell : cells) write(stdout, "| " + cell + " ");
    write(stdout, "|\n");
}

void print_head(std::initializer_list<std::string> cells) {
    print_row(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) write(stdout, "|---");
    write(stdout, "|\n");
}

std::string time_of(const timing& one) {
    return one.seconds ? duration(*one.seconds) : "failed";
}

void print_task(const std::vector<timing>& field) {
    const timing& first = field.front();
    std::string ratios;
    for (const timing& other : std::span(field).subspan(1)) {
        ratios += (ratios.empty() ? "" : ", ") + as_code(other.contestant) + " ";
        ratios += first.seconds && other.seconds ? figure(*other.seconds / *first.seconds) : time_of(other);
    }
    print_row({as_code(first.name()), time_of(first),
               first.bytes && first.seconds ? figure(*first.bytes / *first.seconds / 1e6) : "",
               first.allocations ? std::to_string(std::llround(*first.allocations)) : "",
               first.peak_bytes ? figure(*first.peak_bytes / 1e6) : "", ratios});
}

}  // namespace

exit_code timings_table(const options& given) {
    for (const std::string& file : given.files) {
        const std::vector<timing> run = read_run(file, given.filter);
        if (given.files.size() > 1) write(stdout, "\n## " + as_code(printable(file)) + "\n\n");
        print_head({"Benchmark", "Time", "MB/s", "Allocations", "Peak MB", "Times as fast as"});
        for (const std::vector<timing>& field : by_task(run)) print_task(field);
    }
    return exit_code::clean;
}

exit_code timings_compare(const options& given) {
    const std::vector<timing> before = read_run(given.files.front(), given.filter);
    std::map<std::string, timing> after;
    for (const timing& one : read_run(given.files.back(), given.filter)) after.emplace(one.name(), one);

    std::size_t regressions = 0;
    print_head({"Benchmark", "Before", "After", "Times the time", "Verdict"});
    for (const timing& old : before) {
        const auto found = after.find(old.name());
        const std::optional<double> now = found == after.end() ? std::nullopt : found->second.seconds;
        const std::optional<double> ratio = old.seconds && now ? std::optional(*now / *old.seconds) : std::nullopt;
        const bool is_worse = !now || ratio > 1 + given.tolerance / 100;
        regressions += is_worse ? 1 : 0;
        print_row({as_code(old.name()), time_of(old), found == after.end() ? "missing" : time_of(found->second),
                   ratio ? figure(*ratio) : "", is_worse ? "**worse**" : "ok"});
    }
    flush(stdout);
    write(stderr,
          detail::counted(regressions, "regression") + " in " + detail::counted(before.size(), "benchmark") + "\n");
    return regressions == 0 ? exit_code::clean : exit_code::errors;
}

}  // namespace quern::tool
