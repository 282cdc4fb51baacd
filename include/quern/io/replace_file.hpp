#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

#include <quern/core/report.hpp>

namespace quern::io {
namespace detail {

// Closes the file whatever happens.
inline std::error_code write_and_close(std::FILE* file, std::string_view bytes, bool to_disk) {
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                         (!to_disk || fsync(fileno(file)) == 0);
    const int error = written ? 0 : errno;
    return {std::fclose(file) == 0 || !written ? error : errno, std::generic_category()};
}

inline std::error_code replace(std::filesystem::path path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        std::FILE* const device = std::fopen(path.c_str(), "wb");
        return device == nullptr ? std::error_code(errno, std::generic_category())
                                 : write_and_close(device, bytes, false);
    }
    if (old.type() == fs::file_type::none) return error;
    if (fs::exists(old) && access(path.c_str(), W_OK) != 0) return {errno, std::generic_category()};
    // A link stays a link, to the new contents.
    while (fs::is_symlink(path, error)) path = path.parent_path() / fs::read_symlink(path, error);

    const fs::path draft = path.parent_path() / (".quern-" + std::to_string(std::random_device()()));
    // The draft is never more widely readable than the file that it replaces.
    const auto mode = static_cast<mode_t>(fs::exists(old) ? old.permissions() : static_cast<fs::perms>(0666));
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    std::FILE* const file = descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
    if (file == nullptr) return {errno, std::generic_category()};
    error = write_and_close(file, bytes, true);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    if (!error) fs::rename(draft, path, error);
    std::error_code ignored;
    if (error) fs::remove(draft, ignored);
    return error;
}

}  // namespace detail

/// Gives a file these bytes, all at once or not at all, so `bytes` may come from a mapping of that file. Its
/// permissions and the links to it by name are kept. A device or a pipe is just written to.
[[nodiscard]] inline report replace_file(const std::filesystem::path& path, std::string_view bytes) {
    const std::error_code error = detail::replace(path, bytes);
    return error ? quern::detail::refusal("unwritable", "cannot write this file: " + error.message()) : report{};
}

}  // namespace quern::io
