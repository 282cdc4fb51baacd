#pragma once

#include <concepts>
#include <cstddef>
#include <ios>
#include <istream>

#include <string>
#include <string_view>
#include <vector>

#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/zlib.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>

#include <quern/core/report.hpp>
#include <quern/io/inflate.hpp>

// Compression through Boost.Iostreams: for writing, and for data that comes as a stream.
namespace quern::io {

/// One whole stream.
[[nodiscard]] inline std::string deflate(std::string_view bytes, wrapping kind) {
    namespace streams = boost::iostreams;
    std::string stream;
    streams::filtering_ostreambuf out;
    kind == wrapping::gzip ? out.push(streams::gzip_compressor()) : out.push(streams::zlib_compressor());
    out.push(streams::back_inserter(stream));
    out.sputn(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.reset();
    return stream;
}

/// Inflates `in` as it comes, in fixed memory, and calls `take` with each piece. The checksum comes last, so the pieces
/// are only known to be right if the report has no error.
///
///     quern::io::inflate_stream(std::cin, quern::io::wrapping::gzip, [&](std::string_view piece) { hash.add(piece);
///     });
template <std::invocable<std::string_view> Take>
[[nodiscard]] report inflate_stream(std::istream& in, wrapping kind, Take&& take, const limits& bounds = {}) {
    namespace streams = boost::iostreams;
    streams::filtering_istreambuf inflating;
    kind == wrapping::gzip ? inflating.push(streams::gzip_decompressor())
                           : inflating.push(streams::zlib_decompressor());
    inflating.push(in);
    std::vector<char> piece(std::size_t{1} << 16U);
    for (std::size_t total = 0;;) {
        std::size_t size = 0;
        try {
            size = static_cast<std::size_t>(inflating.sgetn(piece.data(), std::ssize(piece)));
        } catch (const std::ios_base::failure&) {
            return quern::detail::refusal("bad-compression", "the compressed data is damaged or stops short");
        }
        total += size;
        if (total > bounds.inflated_bytes) return quern::detail::refusal("limit", detail::past_inflated_limit(bounds));
        if (size == 0) return {};
        take(std::string_view(piece.data(), size));
    }
}

}  // namespace quern::io
