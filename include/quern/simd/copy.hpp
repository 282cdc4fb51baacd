#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <quern/simd/byte_class.hpp>

namespace quern::simd {
namespace detail {

// Copies the first and the last `Word`, which may overlap, and gives them as one vector.
template <class Word>
QUERN_INLINE bytes16 copy_ends(std::string_view text, char* out) {
    Word head = 0;
    Word tail = 0;
    const std::size_t last = text.size() - sizeof(Word);
    std::memcpy(&head, text.data(), sizeof head);
    std::memcpy(&tail, text.data() + last, sizeof tail);
    std::memcpy(out, &head, sizeof head);
    std::memcpy(out + last, &tail, sizeof tail);
    using words = std::uint64_t __attribute__((vector_size(16)));
    constexpr std::uint64_t repeating = UINT64_MAX / static_cast<Word>(-1);
    return reinterpret_cast<bytes16>(words{head * repeating, tail * repeating});
}

}  // namespace detail

/// Copies the text up to its first byte in `Set`, and returns how much that is. `out` must have room for all of it.
template <byte_set Set>
[[nodiscard]] QUERN_INLINE std::size_t copy_until(std::string_view text, char* out) {
    using search = detail::search<Set>;
    if constexpr (search::is_worth_vectors) {
        // Most strings are short, and a call of memcpy would take longer than all the rest.
        if (text.size() - 1 < 16) {
            const detail::bytes16 all = text.size() >= 8   ? detail::copy_ends<std::uint64_t>(text, out)
                                        : text.size() >= 4 ? detail::copy_ends<std::uint32_t>(text, out)
                                        : text.size() >= 2 ? detail::copy_ends<std::uint16_t>(text, out)
                                                           : detail::copy_ends<std::uint8_t>(text, out);
            if (std::size_t index = 0; !search::finds_in(all, index)) return text.size();
        }
    }
    const auto count = static_cast<std::size_t>(search::find(text.data(), text.data() + text.size()) - text.data());
    if (count != 0) std::memcpy(out, text.data(), count);
    return count;
}

}  // namespace quern::simd
