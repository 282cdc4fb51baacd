#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/core/report.hpp>
#include <quern/derive/dice.hpp>

// Damages one token in each of ten far-apart places of a map, and scores the recovery.
namespace support {

class damaged_map {
public:
    static constexpr std::size_t places = 10;

    // With `only_structure`, the tokens are braces, keys and values, which are otherwise one in twenty.
    damaged_map(std::uint64_t seed, bool only_structure) : random_(seed) {
        for (std::size_t place = 0; place < places; ++place) {
            add_entity(2);
            const std::size_t first = tokens_.size();
            add_entity(random_.below(4));
            std::size_t chosen = first + random_.below(tokens_.size() - first);
            while (only_structure && tokens_[chosen].text.find_first_of("{}\"") == std::string::npos)
                chosen = first + random_.below(tokens_.size() - first);
            damage(tokens_[chosen]);
            add_entity(1);
        }
        for (const token& one : tokens_) text_ += one.text + one.gap;
    }

    [[nodiscard]] const std::string& text() const { return text_; }

    // The places that have one error, on their own line, and no other near.
    [[nodiscard]] std::size_t places_found(const quern::report& problems) const {
        return static_cast<std::size_t>(std::ranges::count_if(damaged_lines_, [&](std::size_t line) {
            const auto distance = [&](const quern::diagnostic& one) {
                return std::max(one.line, line) - std::min(one.line, line);
            };
            const auto is_nearest = [&](const quern::diagnostic& one) {
                return std::ranges::all_of(damaged_lines_, [&](std::size_t other) {
                    return distance(one) <= std::max(one.line, other) - std::min(one.line, other);
                });
            };
            return std::ranges::count_if(problems.diagnostics(), is_nearest) == 1 &&
                   std::ranges::count(problems.diagnostics(), line, &quern::diagnostic::line) == 1;
        }));
    }

    // Each brush has a texture of its own, on all six faces.
    [[nodiscard]] const std::set<std::string>& untouched_brushes() const { return untouched_; }

private:
    struct token {
        std::string text;
        char gap;
        std::size_t line;
        std::string brush;
        // Without it, or with another word for it, the map would still be valid in some dialect.
        bool is_any_word;
    };

    void add(std::string text, char gap = ' ', bool is_any_word = false) {
        tokens_.push_back({std::move(text), gap, line_, brush_, is_any_word});
        line_ += gap == '\n' ? 1 : 0;
    }

    void add_entity(std::size_t brushes) {
        add("{", '\n');
        for (const char* word :
             {"\"classname\"", "\"func_wall\"", "\"origin\"", "\"8 -16 24\"", "\"message\"", "\"Mind the gap\""})
            add(word, tokens_.back().gap == '\n' ? ' ' : '\n', true);
        for (; brushes > 0; --brushes) {
            brush_ = "brush" + std::to_string(line_);
            untouched_.insert(brush_);
            add("{", '\n');
            for (int face = 0; face < 6; ++face) add_face();
            add("}", '\n');
        }
        brush_.clear();
        add("}", '\n');
    }

    void add_face() {
        for (int point = 0; point < 3; ++point) {
            add("(");
            for (int axis = 0; axis < 3; ++axis) add(std::to_string(static_cast<int>(random_.below(999)) - 500));
            add(")");
        }
        add(brush_, ' ', true);
        for (int number = 0; number < 3; ++number) add("0");
        add("1", ' ', true);
        add("1", '\n', true);
    }

    // It is dropped, spoilt, doubled or given a stray brace; a string may lose a quote.
    void damage(token& one) {
        const bool is_string = one.text.front() == '"';
        const bool is_bracket = one.text.find_first_of("(){}") != std::string::npos;
        const std::size_t kind = random_.below(4);
        if (kind == 1 && is_string) {
            one.text.erase(random_.one_in(2) ? 0 : one.text.size() - 1, 1);
        } else if (kind == 1 && !one.is_any_word) {
            one.text = "@x";
        } else if (kind == 2 && (is_string || is_bracket)) {
            one.text += " " + one.text;
        } else if (kind == 3) {
            one.text = (random_.one_in(2) ? "{ " : "} ") + one.text;
        } else {
            one.text.clear();
        }
        damaged_lines_.push_back(one.line);
        untouched_.erase(one.brush);
    }

    quern::dice random_;
    std::vector<token> tokens_;
    std::size_t line_ = 1;
    std::string brush_;
    std::set<std::string> untouched_;
    std::vector<std::size_t> damaged_lines_;
    std::string text_;
};

// `read` gives a map's problems, and adds the texture of each brush that has six faces of it.
void check_recovery(bool only_structure, auto read) {
    constexpr std::size_t maps = 100;
    std::size_t found = 0;
    std::size_t untouched = 0;
    std::size_t kept = 0;
    for (std::size_t seed = 0; seed < maps; ++seed) {
        const damaged_map map(seed, only_structure);
        std::set<std::string> whole;
        found += map.places_found(read(map.text(), whole));
        untouched += map.untouched_brushes().size();
        for (const std::string& name : map.untouched_brushes()) kept += whole.count(name);
    }
    const std::size_t percent_found = 100 * found / (maps * damaged_map::places);
    BOOST_TEST_MESSAGE(percent_found << "% of places");
    BOOST_TEST(percent_found >= (only_structure ? 85U : 95U));
    BOOST_TEST(100 * kept / untouched >= 99U);
}

void add_if_whole(const auto& faces, std::set<std::string>& whole) {
    const auto is_alike = [&](const auto& face) { return face.texture == faces.front().texture; };
    if (faces.size() == 6 && std::ranges::all_of(faces, is_alike)) whole.emplace(faces.front().texture);
}

}  // namespace support
