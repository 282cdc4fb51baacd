#include "commands.hpp"

#include <algorithm>
#include <cstdio>

#include "input.hpp"

namespace quern::tool {

exit_code check(const options& given) {
    // A wrong call is refused before any work.
    for (const std::string& file : given.files) choose_format(given.format, file);
    exit_code worst = exit_code::clean;
    for (const std::string& file : given.files) {
        const io::source input = read_input(file);
        const report problems = input.problems ? choose_format(given.format, file).check(input.bytes) : input.problems;
        (given.json ? print_as_json : print_as_text)(stdout, problems, display_name(file));
        if (problems.warning_count() != 0) worst = std::max(worst, exit_code::warnings);
        if (!problems) worst = exit_code::errors;
    }
    return worst;
}

exit_code dump(const options& given) {
    const std::string& file = given.files.front();
    const format& chosen = choose_format(given.format, file);
    const io::source input = read_input(file);
    text_buffer out([](std::string_view piece) { write(stdout, piece); });
    const report problems = input.problems ? chosen.dump(input.bytes, out) : input.problems;
    print_as_text(stderr, problems, display_name(file));
    if (!problems) return exit_code::errors;
    out.append("\n");
    out.flush();
    return exit_code::clean;
}

exit_code convert(const options& given) {
    const std::string& file = given.files.front();
    const format& chosen = choose_format(given.format, file);
    if (chosen.name != given.to)
        throw wrong_call(std::string(chosen.name) + " cannot be converted to " + given.to + ", which holds other data");
    const io::source input = read_input(file);
    const result<std::string> text = input.problems ? chosen.rewrite(input.bytes) : result<std::string>(input.problems);
    print_as_text(stderr, text, display_name(file));
    return text && save(given.output, *text) ? exit_code::clean : exit_code::errors;
}

exit_code generate(const options& given) {
    const result<std::string> text = choose_format(given.format, {}).generate(given.seed, given.size);
    print_as_text(stderr, text, given.format);
    return text && save("-", *text) ? exit_code::clean : exit_code::errors;
}

}  // namespace quern::tool
