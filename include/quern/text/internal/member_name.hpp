#pragma once

#include <string_view>

#include <quern/core/byte_set.hpp>
#include <quern/core/fixed_string.hpp>
#include <quern/text/field.hpp>

namespace quern::detail {

// GCC and Clang both end this function's signature with the member's name and some punctuation.
template <auto Member>
constexpr auto signature_with() {
    return std::string_view(__PRETTY_FUNCTION__);
}

constexpr std::string_view last_name_in(std::string_view signature) {
    constexpr byte_set name_bytes = ascii::word | ~ascii::all;
    while (!name_bytes.contains(signature.back())) signature.remove_suffix(1);
    // So that a member can be called `namespace_`.
    if (signature.ends_with('_')) signature.remove_suffix(1);
    return signature.substr(signature.rfind(':') + 1);
}

template <class Binding>
struct member_naming;

template <auto Member>
struct member_naming<binding<Member>> {
    static constexpr std::size_t length = last_name_in(signature_with<Member>()).size();
    static constexpr fixed_string<length + 1> name{last_name_in(signature_with<Member>())};
};

// What paths, tables and dumps call a member.
template <class Binding>
inline constexpr std::string_view member_name = member_naming<Binding>::name.view();

}  // namespace quern::detail
