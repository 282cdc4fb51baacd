#include <array>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <quern/xcs/console.hpp>
#include <quern/xcs/files.hpp>

#include "commands.hpp"
#include "line_editor.hpp"

namespace quern::tool {
namespace {

void print(std::string_view text) {
    save("-", text);
    flush(stdout);
}

report echo(xcs::arguments given) {
    std::string line;
    for (const xcs::variant& one : given) {
        if (&one != given.data()) line += ' ';
        if (!one.append_to(line)) return one.spelling();
    }
    print(line + '\n');
    return {};
}

void converse(xcs::interpreter& console) {
    console.allow_exec(xcs::scripts_in("."));
    std::string typed;
    const completer complete = [&](std::string_view line) {
        std::vector<std::string> names = xcs::complete(console, typed + std::string(line)).candidates;
        std::erase_if(names, [](const std::string& name) { return printable(name) != name; });
        return names;
    };
    while (const std::optional<std::string> line = edit_line(typed.empty() ? "> " : ". ", " \t;={},$\"", complete)) {
        typed += *line + '\n';
        if (xcs::is_complete(typed)) print_as_text(stderr, console.run(std::exchange(typed, {})), "<console>");
    }
    print("\n");
    print_as_text(stderr, console.run(typed), "<console>");
}

}  // namespace

exit_code run_xcs(const options& given) {
    xcs::interpreter console;
    console.on("echo", "Prints its arguments", echo);
    console.on("help prefix", "Shows the commands and the variables", [&](std::optional<std::string_view> prefix) {
        const std::string text = console.help(prefix.value_or(""));
        print(text);
        return text.empty() ? xcs::failure("no name starts like that") : report{};
    });

    const bool has_user = is_terminal(stdin);
    exit_code code = exit_code::clean;
    const std::array<std::string, 1> piped{"-"};
    for (const std::string& file : given.files.empty() && !has_user ? piped : std::span(given.files)) {
        console.allow_exec(xcs::scripts_in(std::filesystem::path(file).parent_path()));
        const io::source input = read_input(file);
        const report problems = input.problems ? console.run(input.bytes) : input.problems;
        print_as_text(stderr, problems, display_name(file));
        if (problems) continue;
        code = exit_code::errors;
        break;
    }
    if (has_user) converse(console);
    return code;
}

}  // namespace quern::tool
