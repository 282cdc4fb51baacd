#pragma once

#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include <quern/core/arena.hpp>
#include <quern/core/limits.hpp>

// Inflates a whole buffer with libdeflate, which is several times as fast as zlib.
namespace quern::io {

/// What surrounds deflated data.
enum class wrapping : std::uint8_t { zlib, gzip };

[[nodiscard]] constexpr bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B\x08");
}

struct inflated {
    std::string_view bytes{};
    /// How long the stream is, or where its problem is.
    std::size_t consumed = 0;
    /// Of a diagnostic. Both are empty if all is well.
    std::string_view code{};
    std::string problem{};
};

namespace detail {

inline std::string past_inflated_limit(const limits& bounds) {
    return "the inflated data is larger than the limit of " + std::to_string(bounds.inflated_bytes) + " bytes";
}

// libdeflate must be told the size, and does not say what is wrong with a stream. zlib finds out both in fixed memory.
class survey {
public:
    std::size_t size = 0;
    inflated outcome;

    survey(std::string_view stream, wrapping kind, std::size_t most, bool checks_sums) {
        z_stream state{};
        if (inflateInit2(&state, kind == wrapping::gzip ? MAX_WBITS + 16 : MAX_WBITS) != Z_OK) throw std::bad_alloc();
        const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&state, inflateEnd);
        inflateValidate(&state, checks_sums ? 1 : 0);
        std::vector<Bytef> scratch(std::size_t{1} << 18U);
        state.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(stream.data()));
        state.avail_in = static_cast<uInt>(stream.size());
        int status = Z_OK;
        while (status == Z_OK && size <= most) {
            state.next_out = scratch.data();
            state.avail_out = static_cast<uInt>(scratch.size());
            status = ::inflate(&state, Z_NO_FLUSH);
            size += scratch.size() - state.avail_out;
            outcome.consumed = stream.size() - state.avail_in;
            if (status == Z_STREAM_END && kind == wrapping::gzip && is_gzip(stream.substr(outcome.consumed)))
                status = inflateReset(&state);
        }
        if (size > most) {
            outcome.code = "limit";
        } else if (status != Z_STREAM_END) {
            explain(status, state.msg == nullptr ? "it needs a dictionary" : state.msg);
        }
    }

private:
    void explain(int status, std::string_view reason) {
        if (status == Z_BUF_ERROR) {
            outcome = {{}, outcome.consumed, "truncated", "the compressed data stops short"};
        } else if (reason == "incorrect data check" || reason == "incorrect length check") {
            outcome = {{}, outcome.consumed - 4, "bad-checksum", "the compressed data does not match its checksum"};
        } else {
            outcome = {
                {}, outcome.consumed, "bad-compression", "the compressed data is damaged: " + std::string(reason)};
        }
    }
};

// A gzip file may be several streams in a row.
inline libdeflate_result inflate_into(char* room, std::size_t size, std::string_view stream, wrapping kind,
                                      inflated& made) {
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    const auto inflate_one = kind == wrapping::gzip ? libdeflate_gzip_decompress_ex : libdeflate_zlib_decompress_ex;
    made = {};
    do {
        std::size_t consumed = 0;
        std::size_t written = 0;
        const libdeflate_result status =
            inflate_one(inflater.get(), stream.data() + made.consumed, stream.size() - made.consumed,
                        room + made.bytes.size(), size - made.bytes.size(), &consumed, &written);
        if (status != LIBDEFLATE_SUCCESS) return status;
        made.consumed += consumed;
        made.bytes = {room, made.bytes.size() + written};
    } while (kind == wrapping::gzip && is_gzip(stream.substr(made.consumed)));
    return LIBDEFLATE_SUCCESS;
}

}  // namespace detail

/// Inflates the stream at the start of `stream` into `memory`. `used` is what the same document has inflated so far.
/// Data that grows more than 32 times is measured first, so a bomb is refused before there is room for it.
[[nodiscard]] inline inflated inflate(std::string_view stream, wrapping kind, arena& memory, const limits& bounds = {},
                                      std::size_t used = 0) {
    constexpr std::size_t usual_growth = 32;
    const std::size_t most = bounds.inflated_bytes - std::min<std::size_t>(used, bounds.inflated_bytes);
    std::size_t size = std::min(most, usual_growth * stream.size());
    void* room = nullptr;
    inflated made;
    for (bool is_measured = false;; is_measured = true) {
        room = memory.resize(room, size);
        const libdeflate_result status = detail::inflate_into(static_cast<char*>(room), size, stream, kind, made);
        if (status == LIBDEFLATE_SUCCESS) break;
        room = memory.resize(room, 0, true);
        const bool lacks_room = status == LIBDEFLATE_INSUFFICIENT_SPACE && !is_measured;
        detail::survey found(stream, kind, most, !lacks_room);
        if (found.outcome.code == "limit") return {{}, 0, "limit", detail::past_inflated_limit(bounds)};
        if (!found.outcome.code.empty()) return std::move(found.outcome);
        if (!lacks_room) return {{}, 0, "bad-compression", "the compressed data is damaged"};
        size = found.size;
    }
    // A little unused room is cheaper to keep than to give back.
    if (size - made.bytes.size() > std::min<std::size_t>(usual_growth * made.consumed, 1U << 20U))
        made.bytes = {static_cast<char*>(memory.resize(room, made.bytes.size(), true)), made.bytes.size()};
    return made;
}

}  // namespace quern::io
