#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include <quern/derive/dictionary.hpp>
#include <quern/derive/generate.hpp>
#include <quern/derive/tables_of.hpp>
#include <quern/harness/examine.hpp>
#include <quern/harness/layout_mutator.hpp>
#include <quern/harness/mutator.hpp>

// NOLINTBEGIN(readability-identifier-naming)

// Weak, since only libFuzzer has it.
extern "C" __attribute__((weak)) std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Makes this file a libFuzzer target for a spec. Build it with the CMake function `quern_add_fuzzer`. A second
/// argument names a function to hold each input to, in place of `harness::examine`.
#define QUERN_FUZZ(...)                                                                                    \
    extern "C" int LLVMFuzzerInitialize(int*, char***) {                                                   \
        return ::quern::harness::fuzz_target<__VA_ARGS__>::start();                                        \
    }                                                                                                      \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {                    \
        return ::quern::harness::fuzz_target<__VA_ARGS__>::test(data, size);                               \
    }                                                                                                      \
    extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, \
                                                   unsigned seed) {                                        \
        return ::quern::harness::fuzz_target<__VA_ARGS__>::mutate(data, size, room, seed);                 \
    }

// NOLINTEND(readability-identifier-naming)

namespace quern::harness {

template <spec Spec, finding (*Examine)(std::string_view) = examine<Spec>>
struct fuzz_target {
    /// With `QUERN_FUZZ_EXPORT=PREFIX` in the environment, writes `PREFIX.dict` and `PREFIX_seeds/`, and exits.
    static int start() {
        const char* const prefix = std::getenv("QUERN_FUZZ_EXPORT");
        if (prefix == nullptr) return 0;
        const std::filesystem::path seeds = std::string(prefix) + "_seeds";
        std::filesystem::create_directories(seeds);
        save(std::string(prefix) + ".dict", words());
        // The largest span several of the kernel's windows.
        for (unsigned seed = 0; seed < 40; ++seed)
            save(seeds / std::to_string(seed), *generate<Spec>(seed, std::size_t{12} << (seed % 10)));
        std::exit(EXIT_SUCCESS);
    }

    static int test(const std::uint8_t* data, std::size_t size) {
        if (const finding fault = Examine({reinterpret_cast<const char*>(data), size})) {
            static_cast<void>(std::fprintf(stderr, "quern: %s\n", fault->c_str()));
            std::abort();
        }
        return 0;
    }

    static std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
        if (!layout_spec<Spec> && LLVMFuzzerMutate != nullptr && seed % 4 != 0)
            return LLVMFuzzerMutate(data, size, room);
        const std::string text = changed(std::string(data, data + size), seed);
        return static_cast<std::size_t>(std::copy_n(text.begin(), std::min(text.size(), room), data) - data);
    }

private:
    static std::string words() {
        if constexpr (layout_spec<Spec>) {
            return dictionary(tables_of<Spec>());
        } else {
            return dictionary(model_of<Spec>());
        }
    }

    static std::string changed(std::string input, unsigned seed) {
        if constexpr (layout_spec<Spec>) {
            return mutate_layout<Spec>(std::move(input), seed, change_bytes);
        } else {
            static const mutator by_grammar(model_of<Spec>());
            return by_grammar.mutate(std::move(input), seed);
        }
    }

    static void change_bytes(std::string& bytes) {
        if (LLVMFuzzerMutate == nullptr) return;
        const std::size_t size = bytes.size();
        bytes.resize(size + 64);
        bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
    }

    static void save(const std::filesystem::path& path, std::string_view text) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(path, std::ios::binary);
        file << text << std::flush;
    }
};

}  // namespace quern::harness
