#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <quern/atlas/check.hpp>
#include <quern/atlas/codec.hpp>
#include <quern/tree/dump.hpp>

#include "commands.hpp"
#include "input.hpp"

namespace quern::tool {
namespace {

// The definitions in some files, with the files that they point into.
struct schema {
    std::map<std::string, result<tree::value>> files;
    atlas::hierarchy types;

    schema(const std::vector<std::string>& names, const options& given) {
        for (const std::string& name : names) {
            const format& chosen = choose_format(format_of_file(name) == nullptr ? given.format : "", name);
            if (chosen.read_tree == nullptr) throw wrong_call(name + " holds no Atlas definitions");
            io::source input = read_input(name);
            result<tree::value> parsed =
                input.problems ? by_greeting(chosen, input.bytes).read_tree(input.bytes, {.is_strict = given.strict})
                               : result<tree::value>(input.problems);
            parsed.keep_alive(std::move(input.owner));
            types.add(*files.try_emplace(name, std::move(parsed)).first->second);
        }
    }

    // False, with the problems printed, if a file has an error.
    bool is_fit_to_show() {
        files.empty() ? types.add(atlas::builtin::definitions()) : types.add_missing_ancestors();
        bool is_fit = true;
        for (const auto& [name, objects] : files) {
            const report problems = atlas::check(objects, types);
            print_as_text(stderr, problems, display_name(name));
            is_fit = is_fit && problems;
        }
        return is_fit;
    }
};

std::string in_json(tree::value value) {
    text_buffer text;
    json_writer out(text);
    dump(out, value);
    return std::move(text).take();
}

}  // namespace

const format& by_greeting(const format& usual, std::string_view text) {
    constexpr std::array codecs = {&bach_format, &packed_format, &atlas_xml_format};
    const bool is_atlas = std::ranges::contains(codecs, &usual);
    const std::optional<atlas::codec> named = is_atlas ? atlas::codec_named_in(text) : std::nullopt;
    return *(named ? codecs[static_cast<std::size_t>(*named)] : &usual);
}

checker atlas_checker(const format& usual, const options& given) {
    const auto known = std::make_shared<schema>(given.schemas, given);
    if (known->types.find("root_operation") == nullptr) known->types.add(atlas::builtin::definitions());
    known->types.add_missing_ancestors();
    return [&usual, known, bounds = limits{.is_strict = given.strict}](std::string_view text,
                                                                       const std::string& file) -> report {
        if (const auto own = known->files.find(file); own != known->files.end())
            return atlas::check(own->second, known->types);
        const result<tree::value> objects = by_greeting(usual, text).read_tree(text, bounds);
        return known->files.empty() ? report(objects) : atlas::check(objects, known->types);
    };
}

exit_code atlas_tree(const options& given) {
    schema known(given.files, given);
    if (!known.is_fit_to_show()) return exit_code::errors;
    using atlas::definition;
    std::map<const definition*, std::vector<const definition*>> children;
    for (const definition& one : known.types.definitions()) {
        std::set<const definition*> parents;
        for (const std::string& parent : one.parents) parents.insert(known.types.find(parent));
        if (parents.size() > 1) parents.erase(nullptr);
        if (parents.empty()) parents.insert(nullptr);
        for (const definition* parent : parents) children[parent].push_back(&one);
    }
    // Indenting without bound would make a long chain quadratic.
    constexpr std::size_t deepest_indent = 40;
    std::set<const definition*> shown;
    for (std::vector<std::pair<const definition*, std::size_t>> waiting = {{nullptr, 0}}; !waiting.empty();) {
        const auto [next, depth] = waiting.back();
        waiting.pop_back();
        const bool is_new = shown.insert(next).second;
        if (next != nullptr)
            write(stdout, std::string(2 * std::min(depth - 1, deepest_indent), ' ') + printable(next->id) +
                              (is_new ? "\n" : " (as above)\n"));
        if (!is_new) continue;
        for (const definition* child : children[next] | std::views::reverse) waiting.emplace_back(child, depth + 1);
    }
    return exit_code::clean;
}

exit_code atlas_show(const options& given) {
    schema known(given.files, given);
    if (!known.is_fit_to_show()) return exit_code::errors;
    const std::vector<const atlas::definition*> lineage = known.types.lineage(given.id);
    if (lineage.empty())
        throw std::runtime_error("there is no type '" + given.id + "'" +
                                 atlas::detail::suggestion(known.types, given.id));
    std::string text;
    for (const atlas::definition* one : lineage)
        text += (text.empty() ? "" : one == lineage[1] ? ", whose ancestors are " : ", ") + printable(one->id);
    text += '\n';
    for (const auto& [name, value, origin] : known.types.attributes(given.id)) {
        text += "  " + printable(name) + (origin == lineage.front() ? "" : " (from " + printable(origin->id) + ")") +
                ": " + in_json(value) + '\n';
    }
    write(stdout, text);
    return exit_code::clean;
}

}  // namespace quern::tool
