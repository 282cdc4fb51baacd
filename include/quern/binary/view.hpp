#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <type_traits>

#include <quern/binary/internal/engine.hpp>
#include <quern/compile/fused.hpp>

namespace quern {
namespace detail {

// For bytes that a parse has already accepted.
struct decoding_session {
    static constexpr bool invents = false;
    static constexpr bool is_trusted = true;
    static constexpr bool has_handler = false;
    template <class Record>
    static constexpr bool hands_over = false;

    std::uint64_t word = 0;
};

}  // namespace detail

/// An array of records of one size, left where it lies in the input. An element is decoded each time it is asked for.
/// In a document made by hand, it is a view of a vector or an array of such elements.
///
///     struct mesh { quern::view_of<vertex_rule> vertices; };
///     field<&mesh::vertices>[array(u32le)[vertex_rule]]
template <const auto& Element>
class view_of {
    using root = detail::root_of<spec_of<Element>>;
    static_assert(detail::extent_of<root>.is_fixed && detail::mp::mp_empty<detail::pools_of<root>>::value,
                  "quern: the elements of a view have one size and no list; use a quern::list");

public:
    using stored_layout = spec_of<Element>;
    using value_type = detail::sole_value_of<root>;
    static constexpr std::size_t stride = detail::extent_of<root>.least;

    class iterator;

    constexpr view_of() = default;
    template <class Range>
        requires(!std::same_as<std::remove_cvref_t<Range>, view_of>) && std::ranges::contiguous_range<Range> &&
                    std::same_as<std::ranges::range_value_t<Range>, value_type> && std::ranges::borrowed_range<Range>
    constexpr view_of(Range&& elements) : made_(std::ranges::data(elements)), count_(std::ranges::size(elements)) {}

    [[nodiscard]] constexpr std::size_t size() const { return count_; }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    [[nodiscard]] iterator begin() const { return {*this, 0}; }
    [[nodiscard]] iterator end() const { return {*this, static_cast<std::ptrdiff_t>(count_)}; }

    [[nodiscard]] QUERN_INLINE value_type operator[](std::size_t index) const {
        if (made_ != nullptr) return made_[index];
        value_type element{};
        detail::decoding_session session;
        detail::slot_sink<value_type> slot{{}, element};
        detail::run<root>(detail::layout_engine<detail::decoding_session>{session, nullptr}, stored_ + index * stride,
                          slot);
        return element;
    }

    /// How an `array` fills it.
    struct sink : detail::basic_sink {
        view_of& target;

        QUERN_INLINE void view(const char* stored, std::size_t count) {
            target.stored_ = stored;
            target.made_ = nullptr;
            target.count_ = count;
        }
    };

private:
    const char* stored_ = nullptr;
    const value_type* made_ = nullptr;
    std::size_t count_ = 0;
};

template <const auto& Element>
class view_of<Element>::iterator {
public:
    using value_type = typename view_of::value_type;
    using difference_type = std::ptrdiff_t;

    iterator() = default;
    iterator(const view_of& whole, std::ptrdiff_t index) : whole_(whole), index_(index) {}

    QUERN_INLINE value_type operator*() const { return whole_[static_cast<std::size_t>(index_)]; }
    value_type operator[](std::ptrdiff_t steps) const { return *(*this + steps); }

    iterator& operator+=(std::ptrdiff_t steps) {
        index_ += steps;
        return *this;
    }
    iterator& operator-=(std::ptrdiff_t steps) { return *this += -steps; }
    iterator& operator++() { return *this += 1; }
    iterator& operator--() { return *this -= 1; }
    iterator operator++(int) { return (*this += 1) - 1; }
    iterator operator--(int) { return (*this -= 1) + 1; }

    friend iterator operator+(iterator at, std::ptrdiff_t steps) { return at += steps; }
    friend iterator operator+(std::ptrdiff_t steps, iterator at) { return at += steps; }
    friend iterator operator-(iterator at, std::ptrdiff_t steps) { return at -= steps; }
    friend std::ptrdiff_t operator-(const iterator& a, const iterator& b) { return a.index_ - b.index_; }
    friend bool operator==(const iterator& a, const iterator& b) { return a.index_ == b.index_; }
    friend std::strong_ordering operator<=>(const iterator& a, const iterator& b) { return a.index_ <=> b.index_; }

private:
    view_of whole_;
    std::ptrdiff_t index_ = 0;
};

}  // namespace quern

template <const auto& Element>
inline constexpr bool std::ranges::enable_borrowed_range<quern::view_of<Element>> = true;
