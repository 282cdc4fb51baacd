#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <ranges>
#include <string_view>
#include <variant>

#include <quern/core/escaped_text.hpp>
#include <quern/core/place.hpp>
#include <quern/derive/members.hpp>
#include <quern/parse.hpp>
#include <quern/simd/decimal.hpp>
#include <quern/tree/value.hpp>

namespace quern {
namespace detail {

template <class Spec, bool ComparesPlaces>
struct comparison {
    template <class T>
    static bool same(const T& a, const T& b) {
        if constexpr (std::same_as<T, place>) {
            return !ComparesPlaces || a == b;
        } else if constexpr (std::floating_point<T>) {
            using bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
            return std::bit_cast<bits>(a) == std::bit_cast<bits>(b);
        } else if constexpr (std::same_as<T, escaped_text>) {
            return a.decoding() == b.decoding() && a.spelling() == b.spelling() ? true : a == b.decoded();
        } else if constexpr (std::same_as<T, tree::value>) {
            return same_trees(a, b);
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            return std::string_view(a) == std::string_view(b);
        } else if constexpr (variant_type<T>) {
            return a.index() == b.index() && mp::mp_with_index<mp::mp_size<T>>(a.index(), [&](auto index) {
                       return same(*std::get_if<index>(&a), *std::get_if<index>(&b));
                   });
        } else if constexpr (record_in<T, Spec>) {
            return same_members(a, b, members_of<Spec, T>{});
        } else if constexpr (std::ranges::range<T>) {
            return same_ranges(a, b);
        } else if constexpr (requires {
                                 *a;
                                 static_cast<bool>(a);
                             }) {
            return a && b ? same(*a, *b) : !a && !b;
        } else if constexpr (std::is_empty_v<T>) {
            return true;
        } else {
            static_assert(std::equality_comparable<T>,
                          "quern: a type that no rule binds by fields needs an operator==");
            return a == b;
        }
    }

private:
    template <class Range, class Element = std::ranges::range_value_t<Range>>
    static bool same_ranges(const Range& a, const Range& b) {
        if constexpr (std::ranges::contiguous_range<Range> &&
                      (simd::real_type<Element> || std::same_as<Element, std::byte>)) {
            return a.size() == b.size() &&
                   // NOLINTNEXTLINE(*-memory-comparison)
                   (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(Element)) == 0);
        } else {
            // The constraints of std::ranges::equal are slow to compile.
            return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b),
                              [](const Element& one, const Element& other) { return same(one, other); });
        }
    }

    template <class T, class... Members>
    static bool same_members([[maybe_unused]] const T& a, [[maybe_unused]] const T& b,
                             mp::mp_list<Members...> /*members*/) {
        return (same(Members::in(a), Members::in(b)) && ...);
    }

    // Cells are in the order of a walk, so this needs no recursion.
    static bool same_trees(tree::value a, tree::value b) {
        const tree::cell* left = a.cells().data();
        const tree::cell* right = b.cells().data();
        for (const tree::cell* const end = left->next(); left != end; ++left, ++right) {
            if (left->kind != right->kind) return false;
            if (left->kind != tree::kind::string) {
                if (!same_but_for_text(*left, *right)) return false;
            } else if (left->has_escapes || right->has_escapes) [[unlikely]] {
                if (!same(tree::value(left).get<escaped_text>(), tree::value(right).get<escaped_text>())) return false;
                left = left->next() - 1;
                right = right->next() - 1;
            } else if (std::string_view(left->text, left->size) != std::string_view(right->text, right->size)) {
                return false;
            }
        }
        return true;
    }

    // With no branch on the kind, which is hard to predict. How many cells a container has depends on spelling.
    static bool same_but_for_text(const tree::cell& a, const tree::cell& b) {
        const std::uint64_t differing = (a.bits() ^ b.bits()) * std::uint64_t{!a.is_container()};
        return differing == 0 && a.size == b.size && a.is_unsigned == b.is_unsigned;
    }
};

}  // namespace detail

/// Whether two documents, or two parts of them, hold the same in every member that the grammar binds. Numbers are
/// compared bit for bit and strings once decoded; places are left out.
template <spec Spec, class T>
[[nodiscard]] bool equal(const T& a, const T& b) {
    return detail::comparison<Spec, false>::same(a, b);
}

}  // namespace quern
