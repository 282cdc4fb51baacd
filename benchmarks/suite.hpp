#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "../tools/quern/format.hpp"

// A benchmark is named INPUT/OPERATION/CONTESTANT. Inputs are made when they are first timed, and one is held at a
// time.
namespace suite {

// False if it failed.
using work = std::function<bool()>;
using maker = std::function<std::string(std::size_t bytes)>;

struct entry {
    std::string operation;
    std::string contestant;
    // Not timed. The text outlives the work, and a zero and 63 more bytes follow it.
    std::function<work(std::string_view text)> prepare;
    // It is also timed on broken input, which it must refuse.
    bool takes_broken = false;
    std::size_t most_bytes = std::string::npos;
};

struct style {
    std::string name;
    maker make;
};

struct subject {
    std::string name;
    // Brings the program's operations, and the user's files with its endings. May be null.
    const quern::tool::format* format = nullptr;
    // Timed at every size.
    maker usual;
    // Makes usual text broken. May be empty.
    std::function<std::string(std::string)> damage{};
    // Timed at the typical size.
    std::vector<style> styles{};
    std::vector<entry> entries;
    std::size_t typical_kilobytes = 2000;
    std::size_t most_bytes = std::string::npos;
};

// Returns true, so that it can initialize a constant.
bool add(subject one);
const std::vector<subject>& subjects();

entry simple(std::string operation, std::string contestant, std::function<bool(std::string_view)> run,
             bool takes_broken = false);

// Those that every subject has: memchr, and what the program can do with its format, in this process and in its own.
std::vector<entry> common_entries(const subject& one);
// Those that need no input.
void add_start_and_compile_times();

// A file that holds the text until the last copy of the pointer goes.
std::shared_ptr<const std::string> scratch_file(std::string_view text);

}  // namespace suite
