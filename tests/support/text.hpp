#pragma once

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <initializer_list>
#include <iterator>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/report.hpp>
#include <quern/derive/dice.hpp>

namespace support {

inline std::string sample(const std::string& name) {
    std::ifstream file(QUERN_SAMPLES "/" + name, std::ios::binary);
    file.exceptions(std::ios::failbit);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) all += text;
    return all;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

// Four bytes each, the lowest first.
inline std::string words_of(std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(value >> shift);
    }
    return bytes;
}

// `line:column: message`, a line each.
inline std::string messages(const quern::report& problems) {
    std::string all;
    for (const quern::diagnostic& problem : problems.diagnostics()) {
        all += (all.empty() ? "" : "\n") + std::to_string(problem.line) + ":" + std::to_string(problem.column) + ": " +
               problem.message;
    }
    return all;
}

template <std::ranges::range Range>
auto to_vector(const Range& elements) {
    return std::vector(std::ranges::begin(elements), std::ranges::end(elements));
}

}  // namespace support
