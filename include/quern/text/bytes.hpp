#pragma once

#include <string_view>

#include <quern/core/fixed_string.hpp>
#include <quern/simd/byte_class.hpp>
#include <quern/text/terminal.hpp>

namespace quern {
namespace detail {

template <byte_set Set, fixed_string Name>
struct byte_scanner {
    using value_type = char;
    static constexpr std::string_view name = Name.view();
    static constexpr byte_set first = Set;
    static constexpr bool is_one_byte = true;

    QUERN_INLINE static const char* scan(const char* at, scan_context /*context*/, char& value) {
        value = *at;
        return at + 1;
    }
};

template <byte_set First, byte_set Rest, fixed_string Name>
struct run_scanner {
    using value_type = std::string_view;
    static constexpr std::string_view name = Name.view();
    static constexpr byte_set first = First;
    static constexpr byte_set rest = Rest;

    QUERN_INLINE static const char* scan(const char* at, scan_context context, std::string_view& value) {
        const char* const next = simd::pass_word<Rest>(at + 1, context.end());
        value = {at, next};
        return next;
    }
};

}  // namespace detail

inline namespace dsl {

using quern::byte_set;

/// One byte of a set, as a `char`: `one_of<byte_set("+-"), "sign">`. Messages call it by its name.
template <byte_set Set, fixed_string Name = "character">
inline constexpr terminal<detail::byte_scanner<Set, Name>> one_of{};

/// One or more bytes of a set, as a `std::string_view`: `run_of<ascii::digit, "digits">`.
template <byte_set Set, fixed_string Name = "text">
inline constexpr terminal<detail::run_scanner<Set, Set, Name>> run_of{};

/// A byte of `First` and then any number of `Rest`, as a `std::string_view`: `word<ascii::letter, ascii::word>`.
template <byte_set First, byte_set Rest, fixed_string Name = "word">
inline constexpr terminal<detail::run_scanner<First, Rest, Name>> word{};

}  // namespace dsl
}  // namespace quern
