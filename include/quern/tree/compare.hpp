#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/tree/value.hpp>

namespace quern::tree {
namespace detail {

using value_pairs = std::vector<std::pair<value, value>>;

inline bool same_text(const escaped_text& a, const escaped_text& b) {
    std::string scratch;
    return a == b.view(scratch);
}

// Repeats of a key stay in their order.
inline std::vector<std::pair<std::string, value>> sorted(children<member> members) {
    std::vector<std::pair<std::string, value>> all;
    all.reserve(members.size());
    for (const member& one : members) all.emplace_back(one.key.decoded(), one.value);
    std::ranges::sort(
        all, {}, [](const auto& one) { return std::pair(std::string_view(one.first), one.second.cells().data()); });
    return all;
}

// False if the keys differ.
inline bool pair_members(children<member> a, children<member> b, value_pairs& pairs) {
    if (a.size() != b.size()) return false;
    if (std::ranges::equal(a, b, same_text, &member::key, &member::key)) {
        auto other = b.begin();
        for (const member& one : a) pairs.emplace_back(one.value, (*other++).value);
        return true;
    }
    const auto left = sorted(a);
    const auto right = sorted(b);
    for (std::size_t i = 0; i < left.size(); ++i) {
        if (left[i].first != right[i].first) return false;
        pairs.emplace_back(left[i].second, right[i].second);
    }
    return true;
}

}  // namespace detail

/// The same kinds and contents, whatever the spelling of strings and the order of a map's keys. 1 is not 1.0.
[[nodiscard]] inline bool operator==(value first, value second) {
    for (detail::value_pairs waiting = {{first, second}}; !waiting.empty();) {
        const auto [a, b] = waiting.back();
        waiting.pop_back();
        if (a.kind() != b.kind() || a.exists() != b.exists() || a.size() != b.size()) return false;
        if (a.get<bool>() != b.get<bool>() || a.get<double>() != b.get<double>()) return false;
        if (a.get<std::int64_t>() != b.get<std::int64_t>() || a.get<std::uint64_t>() != b.get<std::uint64_t>())
            return false;
        if (!detail::same_text(a.get<escaped_text>().value_or(a.name()), b.get<escaped_text>().value_or(b.name())))
            return false;
        auto other = b.items().begin();
        for (const value item : a.items()) waiting.emplace_back(item, *other++);
        if (!detail::pair_members(a.members(), b.members(), waiting)) return false;
    }
    return true;
}

}  // namespace quern::tree
