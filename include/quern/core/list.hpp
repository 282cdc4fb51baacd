#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>

namespace quern {

// Twelve bytes in place of sixteen: a record has several of these, and a document has millions of records.
#pragma pack(push, 4)

/// A view of a flat array, which a `field` fills without an allocation of its own. The elements belong to the result
/// of the parse; in a document made by hand, they belong to whatever the list was made from.
///
///     struct row { quern::list<double> cells; };
template <class T>
class list {
public:
    using value_type = T;

    constexpr list() = default;
    constexpr list(const T* first, std::size_t count) : first_(first), count_(static_cast<std::uint32_t>(count)) {}
    template <std::ranges::contiguous_range Range>
        requires std::same_as<std::ranges::range_value_t<Range>, T> && std::ranges::borrowed_range<Range>
    constexpr list(Range&& elements) : list(std::ranges::data(elements), std::ranges::size(elements)) {}

    [[nodiscard]] constexpr const T* data() const { return first_; }
    [[nodiscard]] constexpr const T* begin() const { return first_; }
    [[nodiscard]] constexpr const T* end() const { return first_ + count_; }
    [[nodiscard]] constexpr std::size_t size() const { return count_; }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    [[nodiscard]] constexpr const T& operator[](std::size_t index) const { return first_[index]; }
    [[nodiscard]] constexpr const T& front() const { return first_[0]; }
    [[nodiscard]] constexpr const T& back() const { return first_[count_ - 1]; }

private:
    const T* first_ = nullptr;
    std::uint32_t count_ = 0;
};

#pragma pack(pop)

}  // namespace quern

template <class T>
inline constexpr bool std::ranges::enable_borrowed_range<quern::list<T>> = true;
