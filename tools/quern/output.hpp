#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include <quern/core/report.hpp>

namespace quern::tool {

enum class exit_code : std::uint8_t { clean, warnings, errors, wrong_call };

// Throws if the text cannot be written, so that a full disk is not taken for success.
void write(std::FILE* stream, std::string_view text);
void flush(std::FILE* stream);

// Replaces a file, or prints if that is `-`. False, with the reason printed, if it could not.
bool save(const std::string& file, std::string_view text);

void print_as_text(std::FILE* stream, const report& problems, std::string_view file);
// One object a line.
void print_as_json(std::FILE* stream, const report& problems, std::string_view file);

}  // namespace quern::tool
