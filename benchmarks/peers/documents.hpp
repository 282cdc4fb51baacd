#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/core/byte_set.hpp>

// The cheapest documents that a peer can build.
namespace peers {

template <class T>
std::vector<T> with_room(std::size_t count) {
    std::vector<T> values;
    values.reserve(count);
    return values;
}

struct map_columns {
    explicit map_columns(std::size_t bytes)
        : numbers(with_room<double>(bytes / 3)), texts(with_room<std::string_view>(bytes / 16)) {}

    std::vector<double> numbers;
    std::vector<std::string_view> texts;
};

// A tree as one array.
class tape {
public:
    explicit tape(std::size_t bytes) : cells_(with_room<cell>(bytes / 5 + 16)) {}

    void add(char kind) { cells_.push_back({0, 0, kind}); }
    void add(char kind, std::int64_t integer) { cells_.push_back({std::bit_cast<std::uint64_t>(integer), 0, kind}); }
    void add(char kind, double real) { cells_.push_back({std::bit_cast<std::uint64_t>(real), 0, kind}); }
    void add(char kind, std::string_view text) {
        cells_.push_back({std::bit_cast<std::uint64_t>(text.data()), static_cast<std::uint32_t>(text.size()), kind});
    }

    void open(char kind) { cells_.push_back({std::exchange(open_, cells_.size()), 0, kind}); }
    void close() { open_ = std::exchange(cells_[open_].bits, cells_.size()); }

private:
    struct cell {
        std::uint64_t bits;
        std::uint32_t size;
        char kind;
    };

    std::vector<cell> cells_;
    // While a container is open, its cell has the index of the one around it.
    std::size_t open_ = 0;
};

// Quicker than the peers' own sets, which test a bit or compare many times.
template <quern::byte_set Set>
bool is_in(char byte) {
    static constexpr auto table = [] {
        std::array<bool, 256> has{};
        for (std::size_t one = 0; one < has.size(); ++one) has[one] = Set.contains(static_cast<char>(one));
        return has;
    }();
    return table[static_cast<unsigned char>(byte)];
}

inline constexpr quern::byte_set plain_in_string = ~(quern::byte_set("\"\\") | quern::ascii::control);
inline constexpr quern::byte_set in_bach_name = ~(quern::byte_set("{}[],\":") | quern::ascii::space);

}  // namespace peers
