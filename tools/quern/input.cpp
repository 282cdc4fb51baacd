#include "input.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include <quern/core/byte_set.hpp>

namespace quern::tool {
namespace {

constexpr std::array formats = {&quake_map_format, &json_format};

}  // namespace

std::vector<std::string> format_names() {
    std::vector<std::string> names;
    names.reserve(formats.size());
    for (const format* known : formats) names.emplace_back(known->name);
    return names;
}

const format& choose_format(std::string_view name, std::string_view file) {
    std::string lower_case(file);
    std::ranges::transform(lower_case, lower_case.begin(), ascii::to_lower);
    const auto ends_file = [&](std::string_view ending) { return lower_case.ends_with(ending); };
    std::string choices;
    for (const format* known : formats) {
        if (name.empty() ? std::ranges::any_of(known->endings, ends_file) : known->name == name) return *known;
        choices.append(choices.empty() ? "" : ", ").append(known->name);
    }
    throw wrong_call("cannot tell the format of " + std::string(display_name(file)) +
                     "; use --format with one of: " + choices);
}

io::source read_input(const std::string& file) {
    return file == "-" ? io::read_stream(stdin) : io::read_file(file);
}

std::string_view display_name(std::string_view file) {
    return file == "-" ? "<stdin>" : file;
}

}  // namespace quern::tool
