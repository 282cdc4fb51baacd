// The `main` of a fuzz target where there is no fuzzing engine: it runs the files and folders that it is given, and
// passes over libFuzzer's options.

#include <algorithm>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <print>
#include <string>
#include <vector>

#include <quern/core/printable.hpp>
#include <quern/harness/read_whole.hpp>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv);
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
// NOLINTEND(readability-identifier-naming)

namespace {

namespace fs = std::filesystem;

std::vector<fs::path> inputs_in(const fs::path& path) {
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void replay(const fs::path& file) {
    std::println(stderr, "Running: {}", quern::printable(file.string()));
    const std::string text = quern::harness::read_whole(file);
    // Of exactly that size, so that a sanitizer sees a read past the end.
    const std::vector<std::uint8_t> bytes(text.begin(), text.end());
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
}

}  // namespace

int main(int argc, char** argv) try {
    LLVMFuzzerInitialize(&argc, &argv);
    std::size_t count = 0;
    for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
        if (argument.starts_with('-')) continue;
        for (const fs::path& file : inputs_in(argument)) {
            replay(file);
            ++count;
        }
    }
    std::println(stderr, "Replayed {} inputs. To fuzz, build with Clang.", count);
    return count == 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::println(stderr, "{}", quern::printable(error.what()));
    return 1;
}
