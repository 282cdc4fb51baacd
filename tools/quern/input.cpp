#include "input.hpp"

#include <algorithm>
#include <array>

#include <quern/core/any_case.hpp>

namespace quern::tool {
namespace {

constexpr std::array formats = {&quake_map_format,      &wad_format,    &caos_syntax_format, &caos_script_format,
                                &bach_format,           &packed_format, &atlas_xml_format,   &cyphesis_format,
                                &cyphesis_event_format, &xcs_format,    &json_format};

}  // namespace

std::vector<std::string> format_names() {
    std::vector<std::string> names;
    names.reserve(formats.size());
    for (const format* known : formats) names.emplace_back(known->name);
    return names;
}

const format* format_of_file(std::string_view file) {
    std::string lower_case = ascii::lower_case(file);
    if (is_named_gzip(file)) lower_case.resize(lower_case.rfind('.'));
    const auto ends_file = [&](std::string_view ending) { return lower_case.ends_with(ending); };
    const auto* const found = std::ranges::find_if(
        formats, [&](const format* known) { return std::ranges::any_of(known->endings, ends_file); });
    return found == formats.end() ? nullptr : *found;
}

const format& choose_format(std::string_view name, std::string_view file) {
    std::string choices;
    for (const format* known : formats) {
        if (name.empty() ? known == format_of_file(file) : known->name == name) return *known;
        choices.append(choices.empty() ? "" : ", ").append(known->name);
    }
    throw wrong_call("cannot tell the format of " + std::string(display_name(file)) +
                     "; use --format with one of: " + choices);
}

bool is_named_gzip(std::string_view file) {
    return ascii::lower_case(file).ends_with(".gz");
}

}  // namespace quern::tool
