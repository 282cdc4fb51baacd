// Replaces a texture throughout a map, and leaves every other byte as it is: comments, spacing and number spellings.

#include <print>
#include <string>

#include <quern/derive/edit.hpp>
#include <quern/derive/write.hpp>
#include <quern/io/replace_file.hpp>
#include <quern/load.hpp>
#include <quern/quake/map.hpp>

namespace {

constexpr auto texture_name = quern::rule<"name", std::string_view>(quern::quake::syntax::texture);

bool is_fine(const quern::report& problems, std::string_view file) {
    for (const auto& problem : problems.diagnostics()) std::print(stderr, "{}", to_string(problem, file));
    return static_cast<bool>(problems);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::println(stderr, "usage: retexture MAP OLD NEW OUT");
        return 3;
    }
    const auto map = quern::load<quern::quake::map>(argv[1]);
    // The writer quotes a name that needs it, and refuses one that no map can hold.
    auto spelling = quern::write<quern::fragment_of<quern::spec_of<texture_name>>>(argv[3]);
    if (!is_fine(map, argv[1]) || !is_fine(spelling, "NEW")) return 2;
    // A line break must follow a backslash and a quote, and is otherwise not wanted here.
    if (!spelling->ends_with("\\\"\n")) spelling->pop_back();

    quern::edits changes(map.source());
    const auto retexture = [&](std::string_view name) {
        if (name != argv[2]) return;
        const bool is_quoted = name.data()[-1] == '"';
        const std::string_view token = is_quoted ? std::string_view(name.data() - 1, name.size() + 2) : name;
        changes.replace(token, is_quoted && spelling->find_first_of("\"\\") == std::string::npos ? '"' + *spelling + '"'
                                                                                                 : *spelling);
    };
    for (const auto& entity : map->entities()) {
        for (const auto& patch : entity.patches()) retexture(patch.texture);
        for (const auto& brush : entity.brushes()) {
            for (const auto& face : brush.faces()) retexture(face.texture);
        }
    }
    const auto text = changes.apply();
    const bool is_sound = is_fine(text, argv[1]) && is_fine(quern::validate<quern::quake::map>(*text), argv[4]);
    return is_sound && is_fine(quern::io::replace_file(argv[4], *text), argv[4]) ? 0 : 2;
}
