#include <array>
#include <set>
#include <string>
#include <string_view>

#include <quern/xcs/dump.hpp>
#include <quern/xcs/interpreter.hpp>

#include "../format_of.hpp"

namespace quern::tool {
namespace {

report run_quietly(std::string_view text) {
    xcs::interpreter console;
    console.on_other([](std::string_view /*name*/, xcs::arguments /*given*/) {});
    return console.run(text);
}

report dump_run(std::string_view text, text_buffer& out) {
    // Held back, since an error may follow.
    text_buffer commands;
    json_writer log(commands);
    log.begin_array();
    xcs::interpreter console;
    console.on_other([&](std::string_view name, xcs::arguments given) {
        log.begin_array().value(name);
        for (const xcs::variant& one : given) dump(log, one);
        log.end_array();
    });
    report problems = console.run(text);
    if (!problems) return problems;
    log.end_array();
    json_writer json(out);
    json.begin_object().key("variables").begin_object();
    for (const xcs::variable& known : console.variables()) dump(json.key(known.name()), known.value());
    json.end_object().key("commands");
    out.append(commands.view());
    json.end_object();
    return problems;
}

// The grammar cannot know which variables exist, so those that the script reads are set before it.
result<std::string> generate_runnable(std::uint64_t seed, std::size_t size) {
    result<std::string> text = generate<xcs::script>(seed, size);
    const result<list<xcs::statement>> parsed = parse<xcs::script>(*text);
    std::set<std::string_view> names;
    for (const xcs::statement& one : *parsed) {
        for (const xcs::term& written : one.terms) {
            for (const tree::cell& part : written.value.cells()) {
                if (part.kind != tree::kind::call) continue;
                // Only a host can set a variable whose name is a number or a boolean.
                const std::string_view name = tree::value(&part).name().spelling();
                (*text)[static_cast<std::size_t>(name.data() - text->data())] = 'v';
                names.insert(name);
            }
        }
    }
    std::string preamble;
    for (const std::string_view name : names) preamble.append(name).append(" = 0;\n");
    text->insert(0, preamble);
    return text;
}

result<std::vector<harness::operation>> operations_on(std::string_view text, const options& /*given*/) {
    auto all = harness::operations_on<xcs::script>(text);
    if (run_quietly(text)) all->push_back({"run", text.size(), [text] { return harness::kept(run_quietly(text)); }});
    return all;
}

constexpr std::array<std::string_view, 1> endings = {".xcs"};

}  // namespace

constinit const format xcs_format = {.name = "xcs",
                                     .endings = endings,
                                     .checker_for = [](const options& /*given*/) -> checker {
                                         return [](std::string_view text, const std::string& /*file*/) {
                                             return run_quietly(text);
                                         };
                                     },
                                     .dump = dump_run,
                                     .rewrite = rewrite<xcs::script>,
                                     .describe = describe<xcs::script>,
                                     .generate = generate_runnable,
                                     .operations_on = operations_on};

}  // namespace quern::tool
