// Lists a PAK archive. With no argument, packs a few files and lists those.

#include <print>
#include <span>
#include <string_view>
#include <vector>

#include <quern/core/printable.hpp>
#include <quern/derive/write.hpp>
#include <quern/load.hpp>

#include "pak.hpp"

namespace {

quern::byte_view bytes_of(std::string_view text) {
    return std::as_bytes(std::span(text));
}

int list(const quern::result<pak::archive>& archive, std::string_view path) {
    for (const quern::diagnostic& problem : archive.diagnostics()) std::print(stderr, "{}", to_string(problem, path));
    if (!archive) return 2;
    for (const pak::entry& entry : archive->entries)
        std::println("{:10}  {}", entry.data.size(), quern::printable(entry.name));
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) return list(quern::load<pak::file>(argv[1]), argv[1]);

    const std::vector<pak::entry> entries = {
        {.name = "autoexec.cfg", .data = bytes_of("bind w +forward\n")},
        {.name = "maps/mill.ent", .data = bytes_of("{ \"classname\" \"worldspawn\" }\n")},
        {.name = "empty.txt", .data = bytes_of("")},
    };
    const auto bytes = quern::write<pak::file>({.entries = entries});
    for (const quern::diagnostic& problem : bytes.diagnostics())
        std::print(stderr, "{}", to_string(problem, "demo.pak"));
    if (!bytes) return 2;
    std::println("packed {} files into {} bytes", entries.size(), bytes->size());
    return list(quern::parse<pak::file>(*bytes), "demo.pak");
}
