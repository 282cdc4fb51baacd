#include <algorithm>
#include <cstdio>
#include <format>
#include <limits>
#include <string>

#include <quern/derive/internal/html.hpp>

#include "../commands.hpp"
#include "run.hpp"

namespace quern::tool {
namespace {

constexpr int row_height = 18;
constexpr int bar_start = 180;
constexpr int longest_bar = 440;
constexpr std::string_view style =
    "text { font: 12px sans-serif; fill: #222 } .task { font-weight: bold } .name { text-anchor: end } "
    ".first { fill: #1f6fb2 } .other { fill: #b4bcc4 }";

// Bars are in proportion to speed, and the longest of each task is as long as any.
void draw_task(std::string& out, const std::vector<timing>& field, int& y) {
    constexpr double never = std::numeric_limits<double>::infinity();
    double best = never;
    for (const timing& one : field) best = std::min(best, one.seconds.value_or(never));
    y += row_height * 3 / 2;
    out += std::format("<text class='task' x='10' y='{}'>{}</text>\n", y, detail::html_text(field.front().task));
    for (const timing& one : field) {
        y += row_height;
        const int length = one.seconds ? static_cast<int>(longest_bar * best / *one.seconds) : 0;
        const std::string label = !one.seconds ? "failed"
                                  : one.bytes  ? figure(*one.bytes / *one.seconds / 1e6) + " MB/s"
                                               : duration(*one.seconds);
        out += std::format("<text class='name' x='{}' y='{}'>{}</text>", bar_start - 6, y,
                           detail::html_text(one.contestant));
        out += std::format("<rect class='{}' x='{}' y='{}' width='{}' height='14'/>",
                           &one == field.data() ? "first" : "other", bar_start, y - 11, length);
        out += std::format("<text x='{}' y='{}'>{}</text>\n", bar_start + length + 6, y, label);
    }
}

}  // namespace

exit_code timings_chart(const options& given) {
    const auto tasks = by_task(read_run(given.files.front(), given.filter));
    const auto is_contest = [](const std::vector<timing>& field) { return field.size() > 1; };
    const bool has_contests = std::ranges::any_of(tasks, is_contest);
    std::string bars;
    int y = 0;
    for (const std::vector<timing>& field : tasks) {
        if (is_contest(field) || !has_contests) draw_task(bars, field, y);
    }
    write(stdout, std::format("<svg xmlns='http://www.w3.org/2000/svg' width='720' height='{}'>\n"
                              "<title>Speed: longer is faster</title>\n<style>{}</style>\n"
                              "<rect width='100%' height='100%' fill='#fff'/>\n{}</svg>\n",
                              y + row_height, style, bars));
    return exit_code::clean;
}

}  // namespace quern::tool
