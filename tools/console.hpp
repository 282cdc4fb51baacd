#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <quern/core/report.hpp>
#include <quern/io/source.hpp>

// How both programs read files and talk to their user.
namespace quern::tool {

enum class exit_code : std::uint8_t { clean, warnings, errors, wrong_call };
exit_code exit_code_for(const report& problems);

// The command line asks for something that cannot be done.
struct wrong_call : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Turns an exception into a message and an exit code.
int run_program(std::string_view name, const std::function<exit_code()>& work);

// `-` is standard input. Gzip is undone.
io::source read_input(const std::string& file);
std::string_view display_name(std::string_view file);

bool is_terminal(std::FILE* stream);
colours colours_for(std::FILE* stream);

// Throws if the text cannot be written, so that a full disk is not taken for success.
void write(std::FILE* stream, std::string_view text);
void flush(std::FILE* stream);

// Replaces a file, or prints if that is `-`. False, with the reason printed, if it could not.
bool save(const std::string& file, std::string_view text);

void print_as_text(std::FILE* stream, const report& problems, std::string_view file);
// How many problems the report did not keep.
void print_rest(std::FILE* stream, const report& problems, std::string_view file);
// One object a line. How many were not kept goes to standard error.
void print_as_json(std::FILE* stream, const report& problems, std::string_view file);

}  // namespace quern::tool
