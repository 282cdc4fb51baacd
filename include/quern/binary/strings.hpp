#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <quern/binary/quantity.hpp>
#include <quern/simd/byte_class.hpp>

namespace quern {

/// Bytes that are not text.
using byte_view = std::span<const std::byte>;

namespace detail {

inline std::string_view as_text(byte_view bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline constexpr std::size_t longest_invented_text = 24;

template <class Value, class Length>
struct string_op : using_scalar<Length, scalar_op<string_op<Value, Length>, Value>> {
    static constexpr bool is_text = std::same_as<Value, std::string_view>;
    static constexpr extent size = extent_with<Length>(extent::of(1));

    QUERN_INLINE static const char* read(auto engine, const char* at, Value& value) {
        std::size_t length = 0;
        at = read_quantity<Length, 1>(engine, at, "length", length);
        if (at == nullptr) return nullptr;
        value = view_at(at, length);
        return at + length;
    }

    QUERN_INLINE static bool put(auto packer, Value value) {
        return put_quantity<Length>(packer, value.size()) && packer.append(as_text(std::as_bytes(std::span(value))));
    }

    static Value usual() {
        static constexpr char zeros[size.is_fixed ? size.least + 1 : 1]{};
        return view_at(zeros, sizeof zeros - 1);
    }

    static Value sample(auto engine) {
        const std::size_t length =
            is_text ? invent_quantity<Length>(engine, 1, longest_invented_text) : invent_quantity<Length>(engine, 1);
        return view_at(engine.session.make_up(length, is_text), length);
    }

    static std::string wording() { return (is_text ? "text, " : "bytes, ") + quantity_wording<Length>("length"); }

private:
    QUERN_INLINE static Value view_at(const char* at, std::size_t length) {
        return {reinterpret_cast<const typename Value::value_type*>(at), length};
    }
};

// With a `Room` of zero, it takes as much as it needs.
template <std::size_t Room>
struct nul_ended_op : scalar_op<nul_ended_op<Room>, std::string_view> {
    static constexpr extent size = Room == 0 ? extent{1, 0, false} : extent::of(Room);

    QUERN_INLINE static const char* read(auto engine, const char* at, std::string_view& value) {
        const char* const end = Room == 0 ? engine.end : at + Room;
        const char* const nul = simd::find_first<byte_set::range(0, 0)>(at, end);
        value = {at, nul};
        if constexpr (Room != 0) {
            return end;
        } else {
            return nul != end ? nul + 1 : engine.session.fail(at, "truncated", "the data ends before this text's NUL");
        }
    }

    static bool put(auto packer, std::string_view value) {
        if (value.contains('\0')) return packer.refuse("this text cannot hold a NUL");
        if (Room != 0 && value.size() > Room) return packer.refuse("this text is longer than " + counted(Room, "byte"));
        return packer.append(value) && packer.append_zeros(Room == 0 ? 1 : Room - value.size());
    }

    static std::string_view sample(auto engine) {
        const std::size_t length =
            Room == 0 ? engine.session.wish(longest_invented_text, 1) : engine.session.random.below(Room + 1);
        return {engine.session.make_up(length, true), length};
    }

    static std::string wording() { return Room == 0 ? "text, ended by a NUL" : "text, padded with NULs"; }
};

}  // namespace detail

namespace binary {

/// A `std::string_view` whose length is a quantity: `text(u32le)`, `text(fixed<4>)`.
template <detail::integer_scalar Length>
constexpr detail::leaf<detail::string_op<std::string_view, Length>> text(detail::leaf<Length> /*length*/) {
    return {};
}

/// The same, as a `quern::byte_view`.
template <detail::integer_scalar Length>
constexpr detail::leaf<detail::string_op<byte_view, Length>> bytes(detail::leaf<Length> /*length*/) {
    return {};
}

/// Text up to a NUL, which is passed.
inline constexpr detail::leaf<detail::nul_ended_op<0>> nul_ended_text{};

/// Text in a field of `Room` bytes, up to its first NUL if it has one.
template <std::size_t Room>
    requires(Room > 0)
inline constexpr detail::leaf<detail::nul_ended_op<Room>> padded_text{};

}  // namespace binary
}  // namespace quern
