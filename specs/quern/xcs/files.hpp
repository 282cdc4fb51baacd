#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <quern/io/replace_file.hpp>
#include <quern/io/source.hpp>
#include <quern/xcs/settings.hpp>

// Scripts in files. These need quern::io.
namespace quern::xcs {

[[nodiscard]] inline report run_file(interpreter& console, const std::filesystem::path& path) {
    const io::source file = io::read_file(path, console.limits().parsing);
    return file.problems ? console.run(file.bytes, path.string()) : file.problems;
}

/// A loader for `interpreter::allow_exec` that reads regular files under `folder`, and refuses names that lead out.
[[nodiscard]] inline std::function<result<std::string>(std::string_view)> scripts_in(std::filesystem::path folder) {
    return [folder = std::move(folder)](std::string_view name) {
        const auto refuse = [name](const std::string& why) {
            return result<std::string>(failure("cannot run " + detail::quoted_briefly(name) + ": " + why));
        };
        const std::filesystem::path relative = std::filesystem::path(name).lexically_normal();
        if (relative.empty() || relative.has_root_path() || *relative.begin() == ".." || name.contains('\0'))
            return refuse("it is not in the folder of scripts");
        std::error_code error;
        if (!std::filesystem::is_regular_file(folder / relative, error))
            return refuse(error ? error.message() : "it is no regular file");
        const io::source file = io::read_file(folder / relative);
        if (!file.problems) return refuse(file.problems.diagnostics().front().message);
        return result<std::string>::of(std::string(file.bytes));
    };
}

/// Replaces a file, all at once, by `with_settings` of it, or makes it. After an error it is as it was.
[[nodiscard]] inline report save(const interpreter& console, const std::filesystem::path& path,
                                 variable_filter is_saved = every_variable) {
    std::error_code error;
    const bool is_new = !std::filesystem::exists(path, error) && !error;
    const io::source file = is_new ? io::source{} : io::read_file(path, console.limits().parsing);
    if (!file.problems) return file.problems;
    const result<std::string> text = with_settings(file.bytes, console, std::move(is_saved));
    if (!text) return text;
    return !is_new && *text == file.bytes ? report{} : io::replace_file(path, *text);
}

}  // namespace quern::xcs
