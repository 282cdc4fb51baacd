#include "output.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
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
    for (const diagnostic& problem : problems.diagnostics()) write(stream, to_string(problem, file));
    const std::size_t more = problems.error_count() + problems.warning_count() - problems.diagnostics().size();
    if (more == 0) return;
    write(stream, printable(file) + ": " + std::to_string(more) +
                      (more == 1 ? " more problem is" : " more problems are") + " not shown\n");
}

void print_as_json(std::FILE* stream, const report& problems, std::string_view file) {
    text_buffer out;
    for (const diagnostic& problem : problems.diagnostics()) {
        json_writer line(out);
        line.begin_object().key("file").value(file);
        // A problem with the whole file is given its start, so that every line has a place.
        line.key("line").value(std::max<std::size_t>(problem.line, 1));
        line.key("column").value(std::max<std::size_t>(problem.column, 1));
        line.key("offset").value(problem.offset).key("severity").value(to_string(problem.severity));
        line.key("code").value(problem.code).key("message").value(problem.message).end_object();
        out.append("\n");
    }
    write(stream, out.view());
}

}  // namespace quern::tool
