// Lists each value of a KeyValues file under its full path, ready for grep.

#include <print>
#include <string>
#include <vector>

#include <quern/core/printable.hpp>
#include <quern/load.hpp>

#include "keyvalues.hpp"

namespace {

void list(const std::vector<keyvalues::entry>& entries, const std::string& parent) {
    for (const keyvalues::entry& entry : entries) {
        std::string path = parent + quern::printable(entry.key);
        if (entry.condition) path += '[' + quern::printable(*entry.condition) + ']';
        if (entry.value) std::println("{} = {}", path, quern::printable(*entry.value));
        list(entry.children, path + '/');
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::println(stderr, "usage: keyvalues FILE");
        return 3;
    }
    const auto parsed = quern::load<keyvalues::file>(argv[1]);
    for (const quern::diagnostic& problem : parsed.diagnostics()) std::print(stderr, "{}", to_string(problem, argv[1]));
    if (!parsed) return 2;

    for (const std::string_view name : parsed->bases) std::println("#base {}", quern::printable(name));
    for (const std::string_view name : parsed->includes) std::println("#include {}", quern::printable(name));
    list(parsed->entries, "");
}
