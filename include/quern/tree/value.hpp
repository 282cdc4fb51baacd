#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <quern/core/compiler.hpp>
#include <quern/core/escaped_text.hpp>
#include <quern/tree/cell.hpp>

namespace quern::tree {

template <class Element>
class children;
struct member;

/// A dynamic value: a view of one cell of a flat tree, valid as long as the result that holds the tree. Asking for
/// something that is not there gives nothing or an empty range, so look-ups can be chained.
///
///     const std::optional<std::int64_t> id = (*parsed)["users"][0]["id"].get<std::int64_t>();
class value {
public:
    constexpr value() = default;
    constexpr explicit value(const cell* first) : cell_(first) {}

    [[nodiscard]] constexpr tree::kind kind() const { return cell_->kind; }
    /// False for the result of a failed look-up, whose kind is `none` like that of a null.
    [[nodiscard]] constexpr bool exists() const { return cell_ != &absent; }

    template <std::same_as<bool> T>
    [[nodiscard]] constexpr std::optional<bool> get() const {
        if (kind() != kind::boolean) return std::nullopt;
        return cell_->integer != 0;
    }

    /// An integer, if it fits in `T`.
    template <std::integral T>
        requires(!std::same_as<T, bool>)
    [[nodiscard]] constexpr std::optional<T> get() const {
        if (kind() != kind::integer) return std::nullopt;
        const auto as_unsigned = static_cast<std::uint64_t>(cell_->integer);
        if (!(cell_->is_unsigned ? std::in_range<T>(as_unsigned) : std::in_range<T>(cell_->integer)))
            return std::nullopt;
        return static_cast<T>(cell_->integer);
    }

    /// A real, or the double nearest to an integer.
    template <std::same_as<double> T>
    [[nodiscard]] constexpr std::optional<double> get() const {
        if (kind() == kind::real) return cell_->real;
        if (kind() != kind::integer) return std::nullopt;
        return cell_->is_unsigned ? static_cast<double>(static_cast<std::uint64_t>(cell_->integer))
                                  : static_cast<double>(cell_->integer);
    }

    /// A string with no copy.
    template <std::same_as<escaped_text> T>
    [[nodiscard]] QUERN_INLINE constexpr std::optional<escaped_text> get() const {
        if (kind() != kind::string) return std::nullopt;
        return escaped_text({cell_->text, cell_->size}, cell_->has_escapes ? cell_[1].decode : nullptr);
    }

    template <std::same_as<std::string> T>
    [[nodiscard]] std::optional<std::string> get() const {
        const std::optional<escaped_text> text = get<escaped_text>();
        if (!text) return std::nullopt;
        return text->decoded();
    }

    /// How many `items` it has, or how many `members` if it is a map.
    [[nodiscard]] constexpr std::size_t size() const {
        return kind() == kind::call    ? std::max<std::size_t>(cell_->size, 2) - 2
               : cell_->is_container() ? cell_->size
                                       : 0;
    }
    /// Of a list or a tuple, or the positional arguments of a call.
    [[nodiscard]] constexpr children<value> items() const;
    /// Of a map, or the keyword arguments of a call: in the order of the source, repeated keys included.
    [[nodiscard]] constexpr children<member> members() const;
    /// Of a call.
    [[nodiscard]] constexpr escaped_text name() const {
        return kind() == kind::call && cell_->size != 0 ? value(cell_ + 1).get<escaped_text>().value_or(escaped_text{})
                                                        : escaped_text{};
    }

    /// The first member with this key. Both look-ups take time in proportion to the size.
    [[nodiscard]] value operator[](std::string_view key) const;
    [[nodiscard]] constexpr value operator[](std::size_t index) const;

    /// This value and all that it holds, in the order of the source.
    [[nodiscard]] QUERN_INLINE constexpr std::span<const cell> cells() const { return {cell_, cell_->next()}; }

private:
    static constexpr cell absent{};

    const cell* cell_ = &absent;
};

struct member {
    escaped_text key;
    tree::value value;
};

/// The items of a list or the members of a map.
template <class Element>
class children : public std::ranges::view_interface<children<Element>> {
public:
    class iterator {
    public:
        using value_type = Element;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() = default;
        constexpr iterator(const cell* first, std::size_t left) : cell_(first), left_(left) {}

        QUERN_INLINE constexpr Element operator*() const {
            if constexpr (std::same_as<Element, member>) {
                return {value(cell_).get<escaped_text>().value_or(escaped_text{}), value(cell_->next())};
            } else {
                return value(cell_);
            }
        }
        QUERN_INLINE constexpr iterator& operator++() {
            cell_ = std::same_as<Element, member> ? cell_->next()->next() : cell_->next();
            --left_;
            return *this;
        }
        constexpr iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(const iterator& a, const iterator& b) { return a.left_ == b.left_; }

    private:
        const cell* cell_ = nullptr;
        std::size_t left_ = 0;
    };

    constexpr children() = default;
    constexpr children(const cell* first, std::size_t count) : first_(first), count_(count) {}

    [[nodiscard]] constexpr iterator begin() const { return {first_, count_}; }
    [[nodiscard]] constexpr iterator end() const { return {}; }
    [[nodiscard]] constexpr std::size_t size() const { return count_; }

private:
    const cell* first_ = nullptr;
    std::size_t count_ = 0;
};

constexpr children<value> value::items() const {
    if (kind() == kind::map || size() == 0) return {};
    return {kind() == kind::call ? cell_[1].next() : cell_ + 1, size()};
}

constexpr children<member> value::members() const {
    const cell* map = cell_;
    if (kind() == kind::call && cell_->size >= 2) {
        for (++map; map->next() != cell_->next();) map = map->next();
    }
    return map->kind == kind::map ? children<member>(map + 1, map->size) : children<member>();
}

inline value value::operator[](std::string_view key) const {
    for (const member& entry : members()) {
        if (entry.key == key) return entry.value;
    }
    return {};
}

constexpr value value::operator[](std::size_t index) const {
    for (const value item : items()) {
        if (index-- == 0) return item;
    }
    return {};
}

}  // namespace quern::tree

template <class Element>
inline constexpr bool std::ranges::enable_borrowed_range<quern::tree::children<Element>> = true;
