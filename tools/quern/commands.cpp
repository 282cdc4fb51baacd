#include "commands.hpp"

#include <cstdio>

#include <quern/io/compressed_stream.hpp>
#include <quern/tree/node.hpp>

#include "input.hpp"

namespace quern::tool {
namespace {

void require(bool can, const format& chosen, const std::string& deed) {
    if (!can) throw wrong_call(std::string(chosen.name) + " files can be checked, but not " + deed);
}

result<std::string> converted(std::string_view text, const format& source, const format& target) {
    if (&source == &target) return source.rewrite(text);
    const result<tree::value> parsed = source.read_tree(text, {});
    if (!parsed) return result<std::string>(parsed);
    // An Atlas stream is a list, and one JSON object is a stream of one.
    const bool is_lone_object = parsed->kind() == tree::kind::map;
    const tree::node wrapped = is_lone_object ? tree::node::list({tree::node(*parsed)}) : tree::node();
    return with_warnings(is_lone_object ? target.write_tree(wrapped.flatten()) : target.write_tree(*parsed), parsed);
}

}  // namespace

exit_code dump(const options& given) {
    const std::string& file = given.files.front();
    const format& chosen = choose_format(given.format, file);
    require(chosen.dump != nullptr, chosen, "dumped");
    const io::source input = read_input(file);
    text_buffer out([](std::string_view piece) { write(stdout, piece); });
    const report problems = input.problems ? by_greeting(chosen, input.bytes).dump(input.bytes, out) : input.problems;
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
    const format& target = choose_format(given.to, {});
    if (&chosen != &target && (chosen.read_tree == nullptr || target.write_tree == nullptr))
        throw wrong_call(std::string(chosen.name) + " cannot be converted to " + given.to + ", which holds other data");
    const io::source input = read_input(file);
    const result<std::string> text = input.problems ? converted(input.bytes, by_greeting(chosen, input.bytes), target)
                                                    : result<std::string>(input.problems);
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
