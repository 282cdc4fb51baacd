#include "console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <system_error>

#include <quern/derive/json_writer.hpp>
#include <quern/io/replace_file.hpp>

namespace quern::tool {
namespace {

[[noreturn]] void fail_to_write() {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

}  // namespace

exit_code exit_code_for(const report& problems) {
    return !problems ? exit_code::errors : problems.warning_count() != 0 ? exit_code::warnings : exit_code::clean;
}

int run_program(std::string_view name, const std::function<exit_code()>& work) {
    try {
        const exit_code code = work();
        flush(stdout);
        return static_cast<int>(code);
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs((std::string(name) + ": " + printable(error.what()) + "\n").c_str(), stderr));
        return static_cast<int>(dynamic_cast<const wrong_call*>(&error) != nullptr ? exit_code::wrong_call
                                                                                   : exit_code::errors);
    }
}

io::source read_input(const std::string& file) {
    return io::without_gzip(file == "-" ? io::read_stream(stdin) : io::read_file(file));
}

std::string_view display_name(std::string_view file) {
    return file == "-" ? "<stdin>" : file;
}

bool is_terminal(std::FILE* stream) {
    const char* const kind = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

colours colours_for(std::FILE* stream) {
    const char* const refusal = std::getenv("NO_COLOR");
    return is_terminal(stream) && (refusal == nullptr || *refusal == '\0') ? colours::terminal : colours::none;
}

void write(std::FILE* stream, std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stream) != text.size()) fail_to_write();
}

void flush(std::FILE* stream) {
    if (std::fflush(stream) != 0) fail_to_write();
}

bool save(const std::string& file, std::string_view text) {
    if (file != "-") {
        const report problems = io::replace_file(file, text);
        print_as_text(stderr, problems, file);
        return static_cast<bool>(problems);
    }
    // A file's control bytes must not steer a terminal.
    while (!text.empty() && isatty(STDOUT_FILENO) != 0) {
        const std::size_t length = std::min(text.find_first_of("\t\n"), text.size());
        write(stdout, printable(text.substr(0, length)).append(text.substr(length, 1)));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    write(stdout, text);
    return true;
}

void print_as_text(std::FILE* stream, const report& problems, std::string_view file) {
    if (problems.diagnostics().empty()) return;
    const colours style = colours_for(stream);
    for (const diagnostic& problem : problems.diagnostics()) write(stream, to_string(problem, file, style));
    print_rest(stream, problems, file);
}

void print_rest(std::FILE* stream, const report& problems, std::string_view file) {
    const std::size_t more = problems.error_count() + problems.warning_count() - problems.diagnostics().size();
    if (more == 0) return;
    write(stream, printable(file) + ": " + std::to_string(more) +
                      (more == 1 ? " more problem is" : " more problems are") + " not shown\n");
}

void print_as_json(std::FILE* stream, const report& problems, std::string_view file) {
    text_buffer out;
    for (const diagnostic& problem : problems.diagnostics()) {
        json_writer line(out);
        line.begin_object().key("file").value(problem.file.empty() ? file : problem.file);
        // A problem with the whole file is given its start, so that every line has a place.
        line.key("line").value(std::max<std::size_t>(problem.line, 1));
        line.key("column").value(std::max<std::size_t>(problem.column, 1));
        line.key("offset").value(problem.offset).key("severity").value(to_string(problem.severity));
        line.key("code").value(problem.code).key("message").value(problem.message).end_object();
        out.append("\n");
    }
    write(stream, out.view());
    print_rest(stderr, problems, file);
}

}  // namespace quern::tool
