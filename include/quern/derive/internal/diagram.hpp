#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <quern/derive/internal/html.hpp>
#include <quern/derive/internal/phrase.hpp>

// Lays out a phrase as a railroad diagram in SVG.
namespace quern::detail {

// The track enters at (0, 0) and leaves at (width, exit). `above` and `below` are measured from the entry.
struct diagram {
    static constexpr int radius = 8;
    static constexpr int gap = 10;
    static constexpr int character_width = 8;

    int width = 0;
    int above = 0;
    int below = 0;
    int exit = 0;
    std::string svg{};

    template <class... Parts>
    void write(const Parts&... parts) {
        const auto one = [&]<class Part>(const Part& part) {
            if constexpr (std::is_same_v<Part, int>) {
                svg += std::to_string(part);
            } else {
                svg += part;
            }
        };
        (one(parts), ...);
    }

    void place(const diagram& part, int x, int y) {
        write("<g transform='translate(", x, " ", y, ")'>", part.svg, "</g>");
        width = std::max(width, x + part.width);
        above = std::max(above, part.above - y);
        below = std::max(below, y + part.below);
    }

    void line(int from_x, int to_x, int y) { write("<path d='M", from_x, " ", y, "H", to_x, "'/>"); }

    // From one level to another along the upright at `x`. Each `side` is -1 if that end lies to the left, else 1.
    void bend(int x, int from_y, int from_side, int to_y, int to_side) {
        const int step = to_y > from_y ? radius : -radius;
        write("<path d='M", x + from_side * radius, " ", from_y, "Q", x, " ", from_y, " ", x, " ", from_y + step, "V",
              to_y - step, "Q", x, " ", to_y, " ", x + to_side * radius, " ", to_y, "'/>");
        below = std::max({below, from_y, to_y});
    }

    void caption(std::string_view words, int x, int y) {
        write("<text class='note' x='", x, "' y='", y, "'>", html_text(words), "</text>");
        width = std::max(width, x + static_cast<int>(words.size()) * (character_width - 1));
    }
};

inline diagram draw(const phrase& part, int room);

inline diagram draw_box(const phrase& part) {
    using form = phrase::form;
    std::string_view label = part.text;
    const bool is_quoted =
        part.kind == form::literal && label.size() > 2 && label.find(label.front(), 1) == label.size() - 1;
    if (is_quoted) label = label.substr(1, label.size() - 2);
    const char* const style = part.kind == form::literal ? "literal"
                              : part.kind == form::name  ? "name"
                              : part.kind == form::note  ? "remark"
                                                         : "bytes";
    diagram box{static_cast<int>(label.size()) * diagram::character_width + 18, 12, 12};
    if (part.kind == form::name) box.write("<a href='#", html_text(label), "'>");
    box.write("<rect class='", style, "' y='-12' width='", box.width, "' height='24' rx='",
              part.kind == form::literal ? 12 : 3, "'/>");
    box.write("<text x='", box.width / 2, "' y='4'>", html_text(label), "</text>",
              part.kind == form::name ? "</a>" : "");
    return box;
}

// A row that would pass `room` goes on in another, as lines of text do.
inline diagram draw_sequence(const std::vector<phrase>& steps, int room) {
    constexpr int margin = 2 * diagram::radius;
    std::vector<diagram> rows(1);
    for (const phrase& step : steps) {
        const diagram next = draw(step, room - 2 * margin);
        if (rows.back().width != 0 && rows.back().width + next.width > room - 2 * margin) rows.emplace_back();
        diagram& row = rows.back();
        const int x = row.width == 0 ? 0 : row.width + diagram::gap;
        row.line(row.width, x, row.exit);
        row.place(next, x, row.exit);
        row.exit += next.exit;
    }
    if (rows.size() == 1) return rows.front();

    diagram whole;
    whole.line(0, margin, 0);
    int end = 0;
    for (const diagram& row : rows) {
        int y = 0;
        if (&row != &rows.front()) {
            const int way_back = std::max(whole.below + diagram::gap, whole.exit + margin);
            y = way_back + std::max(row.above + diagram::gap, margin);
            whole.bend(end + diagram::radius, whole.exit, -1, way_back, -1);
            whole.line(end, margin, way_back);
            whole.bend(diagram::radius, way_back, 1, y, 1);
        }
        whole.place(row, margin, y);
        whole.exit = y + row.exit;
        end = margin + row.width;
    }
    whole.width += margin;
    whole.line(end, whole.width, whole.exit);
    return whole;
}

inline diagram draw_choice(const std::vector<diagram>& branches) {
    constexpr int margin = 2 * diagram::radius;
    const int inner_end = margin + std::ranges::max(branches, {}, &diagram::width).width;
    diagram whole{.exit = branches.front().exit};
    whole.line(0, margin, 0);
    whole.line(inner_end, inner_end + margin, whole.exit);
    for (const diagram& branch : branches) {
        const int y = &branch == &branches.front() ? 0 : whole.below + std::max(branch.above + diagram::gap, margin);
        whole.place(branch, margin, y);
        whole.line(margin + branch.width, inner_end, y + branch.exit);
        if (y == 0) continue;
        whole.bend(diagram::radius, 0, -1, y, 1);
        whole.bend(inner_end + diagram::radius, y + branch.exit, -1, whole.exit, 1);
    }
    whole.width = inner_end + margin;
    return whole;
}

inline diagram draw_repeat(const phrase& repeat, int room) {
    constexpr int margin = 2 * diagram::radius;
    const diagram item = draw(repeat.parts.front(), room - 4 * margin);
    diagram loop = item;
    if (repeat.most > 1) {
        loop = {.exit = item.exit};
        loop.place(item, margin, 0);
        const int way_back = std::max(item.below + diagram::gap, item.exit + margin);
        const int item_end = margin + item.width;
        loop.bend(item_end + diagram::radius, item.exit, -1, way_back, -1);
        loop.line(item_end, margin, way_back);
        loop.bend(diagram::radius, way_back, 1, 0, 1);
        if (const std::string times = times_of(repeat); !times.empty()) loop.caption(times, margin, loop.below += 14);
        loop.width += margin;
        loop.line(0, margin, 0);
        loop.line(item_end, loop.width, item.exit);
    }
    return repeat.least == 0 ? draw_choice({diagram{}, loop}) : loop;
}

inline diagram draw_scope(const phrase& scope, int room) {
    const diagram inner = draw(scope.parts.front(), room - 2 * diagram::gap);
    diagram frame{.exit = inner.exit};
    frame.place(inner, diagram::gap, 0);
    frame.caption(scope.text, 2, -inner.above - diagram::gap - 4);
    frame.width += diagram::gap;
    frame.write("<rect class='scope' y='", -inner.above - diagram::gap, "' width='", frame.width, "' height='",
                inner.above + inner.below + 2 * diagram::gap, "'/>");
    frame.line(0, diagram::gap, 0);
    frame.line(diagram::gap + inner.width, frame.width, inner.exit);
    frame.above += diagram::gap + 16;
    frame.below += diagram::gap;
    return frame;
}

inline diagram draw(const phrase& part, int room) {
    if (part.kind == phrase::form::sequence) return draw_sequence(part.parts, room);
    if (part.kind == phrase::form::repeat) return draw_repeat(part, room);
    if (part.kind == phrase::form::scope) return draw_scope(part, room);
    if (part.kind != phrase::form::choice) return draw_box(part);
    std::vector<diagram> branches;
    branches.reserve(part.parts.size());
    for (const phrase& branch : part.parts) branches.push_back(draw(branch, room - 4 * diagram::radius));
    return draw_choice(branches);
}

}  // namespace quern::detail
