#include "commands.hpp"

#include <cstdio>

#include <quern/io/compressed_stream.hpp>

#include "input.hpp"

namespace quern::tool {
namespace {

void require(bool can, const format& chosen, const std::string& deed) {
    if (!can) throw wrong_call(std::string(chosen.name) + " files can be checked, but not " + deed);
}

}  // namespace

exit_code dump(const options& given) {
    const std::string& file = given.files.front();
    const format& chosen = choose_format(given.format, file);
    require(chosen.dump != nullptr, chosen, "dumped");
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
    require(chosen.rewrite != nullptr, chosen, "converted");
    if (chosen.name != given.to)
        throw wrong_call(std::string(chosen.name) + " cannot be converted to " + given.to + ", which holds other data");
    const io::source input = read_input(file);
    const result<std::string> text = input.problems ? chosen.rewrite(input.bytes) : result<std::string>(input.problems);
    print_as_text(stderr, text, display_name(file));
    if (!text) return exit_code::errors;
    const bool saved = is_named_gzip(given.output) ? save(given.output, io::deflate(*text, io::wrapping::gzip))
                                                   : save(given.output, *text);
    return saved ? exit_code::clean : exit_code::errors;
}

exit_code show_grammar(const options& given) {
    write(stdout, choose_format(given.format, {}).describe(given));
    return exit_code::clean;
}

exit_code generate(const options& given) {
    const format& chosen = choose_format(given.format, {});
    require(chosen.generate != nullptr, chosen, "generated");
    const result<std::string> text = chosen.generate(given.seed, given.size);
    print_as_text(stderr, text, given.format);
    return text && save("-", *text) ? exit_code::clean : exit_code::errors;
}

}  // namespace quern::tool
