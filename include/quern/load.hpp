#pragma once

#include <filesystem>
#include <utility>

#include <quern/io/source.hpp>
#include <quern/parse.hpp>

namespace quern {
namespace detail {

template <spec Spec>
result<document_of<Spec>> parse_owned(io::source input, const limits& bounds) {
    if (!input.problems) return result<document_of<Spec>>(std::move(input.problems));
    result<document_of<Spec>> parsed = parse<Spec>(input.bytes, bounds);
    parsed.keep_alive(std::move(input.owner));
    return parsed;
}

}  // namespace detail

/// Parses bytes that have been read, plain or gzipped, into a result that keeps them alive.
template <spec Spec>
result<document_of<Spec>> load(io::source input, const limits& bounds = {}) {
    if constexpr (layout_spec<Spec>) {
        // A layout's own data may start as gzip does.
        result<document_of<Spec>> as_it_is = detail::parse_owned<Spec>(input, bounds);
        if (as_it_is || !io::is_gzip(input.bytes)) return as_it_is;
    }
    return detail::parse_owned<Spec>(io::without_gzip(std::move(input), bounds), bounds);
}

/// Parses a file or a pipe, plain or gzipped, into a result that owns its bytes. A file that cannot be read is a
/// diagnostic. Link with `quern::io`.
///
///     const auto map = quern::load<quern::quake::map>("e1m1.map");
template <spec Spec>
result<document_of<Spec>> load(const std::filesystem::path& path, const limits& bounds = {}) {
    return load<Spec>(io::read_file(path, bounds), bounds);
}

}  // namespace quern
