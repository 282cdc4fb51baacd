#pragma once

#include <quern/io/compressed.hpp>
#include <quern/layout.hpp>

namespace quern::caos {
namespace layout {

using namespace binary;

inline constexpr auto preamble =
    magic<"Creatures Evolution Engine - Archived information file. zLib 1.13 compressed.\x1A\x04">;

/// A CreaturesArchive around a layout of your own.
constexpr auto archived(const expression auto& payload) {
    return preamble >> zlib[payload];
}

}  // namespace layout

/// Any CreaturesArchive, as its inflated bytes. The first four of those are the archive's version.
struct archive {
    static constexpr auto grammar = rule<"CreaturesArchive", byte_view>(layout::archived(binary::bytes(binary::rest)));
};

}  // namespace quern::caos
