// A stand-in for MAPSYNTX, the map checker of 1996. Its one switch is in the style of DOS, which no option library
// takes.

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/any_case.hpp>

#include "console.hpp"
#include "strict_map.hpp"

namespace quern::tool {
namespace {

constexpr std::string_view usage =
    "usage: mapsyntx [/T] FILE\n"
    "Checks a Quake map by the strict rules of 1996. /T leaves out the check of textures against WADs.\n"
    "Exit codes: 0 clean, 1 warnings, 2 errors, 3 a wrong call.\n";

exit_code check(const std::string& file, bool checks_textures) {
    using quake::lint;
    quake::wad_library wads;
    const quake::check_options options{
        quake::lint_set::only({lint::no_classname, lint::missing_texture, lint::missing_wad}),
        checks_textures ? &wads : nullptr, std::filesystem::path(file).parent_path()};
    const io::source input = read_input(file);
    const report problems = input.problems ? check_strict_map(input.bytes, options) : input.problems;
    std::size_t errors = 0;
    for (const diagnostic& problem : problems.diagnostics()) {
        write(stdout, to_string(problem, display_name(file), colours_for(stdout)));
        if (problem.severity == severity::error && ++errors == options.limits.errors) {
            write(stdout, printable(display_name(file)) + ": stopping after " + std::to_string(errors) + " errors\n");
            return exit_code::errors;
        }
    }
    print_rest(stdout, problems, display_name(file));
    return exit_code_for(problems);
}

exit_code run(const std::vector<std::string>& arguments) {
    std::vector<std::string> files;
    bool checks_textures = true;
    for (const std::string& argument : arguments) {
        const std::string word = ascii::lower_case(argument);
        if (word == "/?" || word == "-h" || word == "--help") return write(stdout, usage), exit_code::clean;
        if (word == "/t" || word == "-t") {
            checks_textures = false;
        } else if (word.size() > 1 && word.front() == '-') {
            throw wrong_call("there is no option " + argument + "; usage: mapsyntx [/T] FILE");
        } else {
            files.push_back(argument);
        }
    }
    if (files.size() != 1) throw wrong_call("name one map; usage: mapsyntx [/T] FILE");
    return check(files.front(), checks_textures);
}

}  // namespace
}  // namespace quern::tool

int main(int argc, char** argv) {
    return quern::tool::run_program("mapsyntx", [&] { return quern::tool::run({argv + 1, argv + argc}); });
}
