#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <quern/core/fixed_string.hpp>
#include <quern/simd/byte_class.hpp>
#include <quern/text/terminal.hpp>

namespace quern {
namespace detail {

template <fixed_string Text, bool AnyCase = false, byte_set NotBefore = byte_set{}>
struct text_scanner {
    static_assert(!Text.view().empty(), "quern: a literal cannot be empty; use eps");

    using value_type = no_value;
    static constexpr bool is_literal = true;
    static constexpr bool any_case = AnyCase;
    static constexpr byte_set not_before = NotBefore;
    static constexpr std::string_view name = Text.view();
    static constexpr byte_set first =
        AnyCase ? byte_set::of(ascii::to_lower(name[0])) | byte_set::of(ascii::to_upper(name[0]))
                : byte_set::of(name[0]);
    static constexpr bool is_one_byte = name.size() == 1 && !AnyCase && NotBefore.empty();

    QUERN_INLINE static const char* scan(const char* at, scan_context context, no_value& /*value*/) {
        if constexpr (name.size() > 1) {
            if (static_cast<std::size_t>(context.end() - at) < name.size() || !spelled_at(at)) return nullptr;
        }
        at += name.size();
        return at != context.end() && simd::is_in<NotBefore>(*at) ? nullptr : at;
    }

private:
    QUERN_INLINE static bool spelled_at(const char* at) {
        if constexpr (AnyCase) {
            for (std::size_t i = 1; i < name.size(); ++i) {
                if (ascii::to_lower(at[i]) != ascii::to_lower(name[i])) return false;
            }
            return true;
        } else {
            return matches_from<0>(at);
        }
    }

    // Word by word, since GCC makes a call of `memcmp` in any branch that it guesses to be rare.
    template <std::size_t Offset>
    QUERN_INLINE static bool matches_from([[maybe_unused]] const char* at) {
        if constexpr (Offset == name.size()) {
            return true;
        } else {
            using word = mp::mp_at_c<mp::mp_list<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>,
                                     std::min<std::size_t>(std::bit_width(name.size() - Offset) - 1, 3)>;
            word found = 0;
            word wanted = 0;
            std::memcpy(&found, at + Offset, sizeof found);
            std::memcpy(&wanted, name.data() + Offset, sizeof wanted);
            return found == wanted && matches_from<Offset + sizeof found>(at);
        }
    }
};

}  // namespace detail

inline namespace dsl {

/// Exactly this text: `"("_t`.
template <fixed_string Text>
constexpr terminal<detail::text_scanner<Text>> operator""_t() {
    return {};
}

/// A keyword: this text, with no letter, digit or underscore after it. `"if"_kw` does not match the start of `iffy`.
template <fixed_string Text>
constexpr terminal<detail::text_scanner<Text, false, ascii::word>> operator""_kw() {
    return {};
}

/// The same where words are made of other bytes: `keyword_in<"true", name_bytes>`.
template <fixed_string Text, byte_set WordBytes>
inline constexpr terminal<detail::text_scanner<Text, false, WordBytes>> keyword_in{};

/// The same in any ASCII letter case.
template <fixed_string Text, byte_set WordBytes>
inline constexpr terminal<detail::text_scanner<Text, true, WordBytes>> ikeyword_in{};

/// A keyword in any ASCII letter case: `"select"_ikw`.
template <fixed_string Text>
constexpr terminal<detail::text_scanner<Text, true, ascii::word>> operator""_ikw() {
    return {};
}

}  // namespace dsl
}  // namespace quern
