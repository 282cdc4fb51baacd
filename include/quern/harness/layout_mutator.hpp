#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include <quern/derive/generate.hpp>
#include <quern/derive/write.hpp>
#include <quern/harness/bounds.hpp>

namespace quern::harness {

/// Changes an input of a layout. A change to compressed bytes would only spoil their checksum, so most of the time the
/// document is written again, and `change_bytes` gets each payload before it is compressed.
template <layout_spec Spec, std::invocable<std::string&> Change>
[[nodiscard]] std::string mutate_layout(std::string bytes, std::uint64_t seed, Change change_bytes) {
    dice random(seed);
    const auto fresh = [&] { return std::move(*generate<Spec>(random.bits(), std::size_t{32} << random.below(6))); };
    if constexpr (detail::inflates<Spec>) {
        if (!random.one_in(4)) {
            if (!validate<Spec>(bytes)) bytes = fresh();
            const auto parsed = parse<Spec>(bytes);
            return std::move(*quern::detail::pack_document<Spec>(*parsed, {limits{}, change_bytes}));
        }
    }
    if (random.one_in(64)) return fresh();
    change_bytes(bytes);
    return bytes;
}

}  // namespace quern::harness
