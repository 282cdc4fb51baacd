#include <string>

#include <CLI/CLI.hpp>

#include <quern/core/printable.hpp>
#include <quern/quake/lint/codes.hpp>
#include <quern/simd/isa.hpp>

#include "commands.hpp"
#include "input.hpp"

namespace quern::tool {
namespace {

exit_code run(int argc, char** argv) {
    CLI::App app("Checks and converts the formats that quern knows.", "quern");
    app.set_version_flag("--version", "quern " QUERN_VERSION " (" + std::string(to_string(active_isa())) + ")");
    app.footer("Exit codes: 0 clean, 1 warnings, 2 errors, 3 a wrong call.");
    app.require_subcommand(1);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "quern: " + printable(error.what()) + "\nRun with --help for more information.\n";
    });

    options given;
    exit_code code = exit_code::clean;
    const auto add_command = [&](const char* name, const char* summary, exit_code (*action)(const options&),
                                 CLI::App* parent = nullptr) {
        CLI::App* command = (parent != nullptr ? *parent : app).add_subcommand(name, summary);
        command->add_option("--format", given.format, "The format, if the file's ending does not tell it")
            ->check(CLI::IsMember(format_names()));
        command->callback([&, action] { code = action(given); });
        return command;
    };

    const auto add_syntax = [&](CLI::App* command) {
        return command->add_option("--syntax", given.syntax, "The game's caos.syntax, for CAOS")->type_name("FILE");
    };

    CLI::App* checking = add_command("check", "Report the problems in files", check);
    checking->add_flag("--json", given.json, "Print one JSON object for each problem");
    add_syntax(checking);
    checking->add_flag("--strict", given.strict,
                       "Hold maps to the rules of MAPSYNTX, and refuse the quirks of Atlas files");
    checking
        ->add_option("--schema", given.schemas, "Check this file's Atlas definitions, and all messages against them")
        ->type_name("FILE")
        ->allow_extra_args(false);
    checking->add_option("--ignore", given.ignored, "Turn off a warning about maps")
        ->type_name("CODE")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->check(CLI::IsMember(std::vector<std::string>(quake::lint_codes.begin(), quake::lint_codes.end())));
    checking->add_option("--wad-path", given.wad_paths, "A further folder to seek a map's WADs in")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory);
    checking->add_flag("--no-textures", given.no_textures, "Do not look for a map's WADs and textures");
    checking->add_option("-j,--jobs", given.jobs, "How many files at once; by default one for each processor")
        ->check(CLI::Range(1, 256));
    checking->add_option("FILE", given.files, "The files and folders; - is standard input");

    CLI::App* dumping = add_command("dump", "Print a file's contents as JSON", dump);
    dumping->add_option("FILE", given.files, "The file; - is standard input")->required()->expected(1);

    CLI::App* converting = add_command("convert", "Write a file again", convert);
    converting->add_option("--to", given.to, "The format to write")->required()->check(CLI::IsMember(format_names()));
    converting->add_option("-o,--output", given.output,
                           "The file to replace, which may be the input; by default standard output");
    converting->add_option("FILE", given.files, "The file; - is standard input")->required()->expected(1);

    CLI::App* showing = add_command("grammar", "Print a format's grammar, or the tables of its layout", show_grammar);
    showing->get_option("--format")->description("The format")->required();
    CLI::App* notation = showing->add_option_group("notation")->require_option(0, 1);
    notation->add_flag("--ebnf")->description("As EBNF or as Markdown tables, the default");
    notation->add_flag("--dict", given.dictionary, "As a libFuzzer dictionary");
    notation->add_flag("--html", given.html, "As a page of railroad diagrams or of tables");

    CLI::App* generating = add_command("generate", "Print a valid random input", generate);
    generating->get_option("--format")->description("The format")->required();
    generating->add_option("--seed", given.seed, "The same seed gives the same input")->required();
    generating->add_option("--size", given.size, "About how many bytes")
        ->capture_default_str()
        ->check(CLI::Range(0, 1 << 30));

    CLI::App* timing = add_command("bench", "Time parsing, validating and writing on files", bench);
    add_syntax(timing);
    timing->add_option("FILE", given.files, "The files; - is standard input")->required();

    CLI::App* timings =
        app.add_subcommand("timings", "Read what a benchmark wrote with --benchmark_out")->require_subcommand(1);
    const auto add_reader = [&](const char* name, const char* summary, exit_code (*action)(const options&)) {
        CLI::App* command = timings->add_subcommand(name, summary)->callback([&, action] { code = action(given); });
        command->add_option("--filter", given.filter, "Only the benchmarks with this in their names");
        return command->add_option("RUN", given.files, "The JSON files")->required();
    };
    add_reader("table", "Print Markdown tables, with the ratios among contestants", timings_table);
    add_reader("chart", "Print an SVG chart", timings_chart)->expected(1);
    add_reader("compare", "Fail if a benchmark of the first run is slower in the second, or gone", timings_compare)
        ->expected(2);
    timings->get_subcommand("compare")
        ->add_option("--tolerance", given.tolerance, "How many percent slower is only noise")
        ->capture_default_str()
        ->check(CLI::NonNegativeNumber);

    CLI::App* atlas =
        app.add_subcommand("atlas", "Show Atlas types: those of the files, or else the operations of 2002")
            ->require_subcommand(1);
    add_command("tree", "Show the types as a tree", atlas_tree, atlas)->add_option("FILE", given.files, "Definitions");
    CLI::App* one_type =
        add_command("show", "Show a type's attributes, and where each is inherited from", atlas_show, atlas);
    one_type->add_option("ID", given.id, "The type")->required();
    one_type->add_option("FILE", given.files, "Definitions");

    CLI::App* caos =
        app.add_subcommand("caos", "Look up the commands of Creatures' CAOS language")->require_subcommand(1);
    const auto add_look_up = [&](const char* name, const char* summary, const char* operand,
                                 exit_code (*action)(const options&)) {
        CLI::App* command = caos->add_subcommand(name, summary)->callback([&, action] { code = action(given); });
        add_syntax(command)->required();
        command->add_option(operand, given.words)->required();
    };
    add_look_up("help", "Show a command, such as setv or \"new: simp\"", "WORD", caos_help);
    add_look_up("search", "List the commands whose help has some text", "TEXT", caos_search);

    app.add_subcommand("xcs", "Run XCS scripts and then, on a terminal, a console")
        ->callback([&] { code = run_xcs(given); })
        ->add_option("FILE", given.files, "The scripts; - is standard input");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_code::clean : exit_code::wrong_call;
    }
    return code;
}

}  // namespace
}  // namespace quern::tool

int main(int argc, char** argv) {
    return quern::tool::run_program("quern", [&] { return quern::tool::run(argc, argv); });
}
