#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <boost/iostreams/device/mapped_file.hpp>

#include <quern/core/limits.hpp>
#include <quern/core/report.hpp>
#include <quern/io/inflate.hpp>

namespace quern::io {

/// The bytes of a file, and what keeps them alive. If they could not be had, `problems` says why.
struct source {
    std::string_view bytes{};
    std::shared_ptr<const void> owner{};
    report problems{};
};

namespace detail {

inline source unreadable(std::error_code error) {
    return {.problems = quern::detail::refusal("unreadable", "cannot read this file: " + error.message())};
}

inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

}  // namespace detail

/// All that is left of an open stream, such as standard input.
[[nodiscard]] inline source read_stream(std::FILE* stream, const limits& bounds = {}, std::size_t likely_bytes = 0) {
    auto bytes = std::make_shared<std::string>();
    for (std::size_t piece = likely_bytes + 1; std::feof(stream) == 0; piece = 1 << 16) {
        const std::size_t size = bytes->size();
        bytes->resize_and_overwrite(size + piece, [&](char* first, std::size_t /*room*/) {
            return size + std::fread(first + size, 1, piece, stream);
        });
        if (std::ferror(stream) != 0) return detail::unreadable(detail::last_error());
        if (bytes->size() > bounds.document_bytes) return {.problems = quern::detail::too_large(bounds)};
    }
    return {*bytes, bytes};
}

/// A large regular file is mapped, and must not shrink while its bytes are in use. Anything else, such as a pipe, is
/// read to its end.
[[nodiscard]] inline source read_file(const std::filesystem::path& path, const limits& bounds = {}) {
    // Below this, reading is quicker than mapping.
    constexpr std::uintmax_t least_mapped = 1 << 16;
    const auto close = [](std::FILE* open) { static_cast<void>(std::fclose(open)); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.string().c_str(), "rb"), close);
    if (!file) return detail::unreadable(detail::last_error());
    static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
    std::error_code not_regular;
    const std::uintmax_t size = std::filesystem::file_size(path, not_regular);
    if (not_regular || size < least_mapped)
        return read_stream(file.get(), bounds, not_regular ? 0 : static_cast<std::size_t>(size));
    if (size > bounds.document_bytes) return {.problems = quern::detail::too_large(bounds)};
    try {
        const auto mapping = std::make_shared<boost::iostreams::mapped_file_source>(path.string());
        return {{mapping->data(), mapping->size()}, mapping};
    } catch (const std::ios_base::failure& failure) {
        return {.problems = quern::detail::refusal("unreadable", failure.what())};
    }
}

/// What gzipped bytes inflate to. Any others are returned as they are.
[[nodiscard]] inline source without_gzip(source input, const limits& bounds = {}) {
    if (!is_gzip(input.bytes)) return input;
    const auto memory = std::make_shared<arena>();
    const inflated made = inflate(input.bytes, wrapping::gzip, *memory, bounds);
    const std::string place = "at byte " + std::to_string(made.consumed) + ": ";
    if (!made.code.empty()) return {.problems = quern::detail::refusal(made.code, place + made.problem)};
    // Tapes and some archivers pad a file with zeros.
    if (input.bytes.find_first_not_of('\0', made.consumed) != std::string_view::npos)
        return {.problems = quern::detail::refusal("trailing-bytes", place + "other data follows the gzip stream")};
    return {made.bytes, memory};
}

}  // namespace quern::io
