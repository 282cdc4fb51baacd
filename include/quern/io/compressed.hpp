#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <quern/binary/internal/compressed.hpp>
#include <quern/io/compressed_stream.hpp>
#include <quern/io/inflate.hpp>

namespace quern {
namespace detail {

template <io::wrapping Kind>
struct deflate_codec {
    static constexpr std::string_view name = Kind == io::wrapping::gzip ? "gzip" : "zlib";

    static io::inflated inflate(std::string_view stream, arena& memory, const limits& bounds, std::size_t used) {
        return io::inflate(stream, Kind, memory, bounds, used);
    }
    static std::string deflate(std::string_view bytes) { return io::deflate(bytes, Kind); }
};

}  // namespace detail

namespace binary {

/// A compressed stream, all of whose inflated bytes its subject reads. The result owns those. Link with `quern::io`.
///
///     magic<"SAVE"> >> zlib[world]
inline constexpr detail::directive_maker<detail::compressed_op<detail::deflate_codec<io::wrapping::zlib>>> zlib{};
inline constexpr detail::directive_maker<detail::compressed_op<detail::deflate_codec<io::wrapping::gzip>>> gzip{};

}  // namespace binary
}  // namespace quern
