#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>

#include <quern/binary/numbers.hpp>

namespace quern {
namespace detail {

template <unsigned Lowest, unsigned Width, class T>
struct bits_op : number_op<bits_op<Lowest, Width, T>, T> {
    static constexpr extent size{};
    static constexpr unsigned reach = Lowest + Width;

    QUERN_INLINE static const char* read(auto engine, const char* at, T& value) {
        value = take_from(engine.session.word);
        return at;
    }

    static bool put(auto packer, T value) {
        const std::uint64_t placed = static_cast<std::uint64_t>(value) << (64 - Width) >> (64 - reach);
        packer.draft.word |= placed;
        return take_from(placed) == value || packer.refuse("this value does not fit in " + wording());
    }

    static T sample(auto engine) { return take_from(engine.session.random.bits()); }

    static std::string wording() {
        return Width == 1 ? "bit " + std::to_string(Lowest)
                          : "bits " + std::to_string(Lowest) + " to " + std::to_string(reach - 1);
    }

private:
    QUERN_INLINE static T take_from(std::uint64_t word) {
        using wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
        return static_cast<T>(static_cast<wide>(word << (64 - reach)) >> (64 - Width));
    }
};

template <unsigned Width>
struct bits_past_query : whole_tree_query {
    template <class Node>
    using is_past = mp::mp_bool<(Node::op::reach > Width)>;
    template <class Node>
    using found = found_if<mp::mp_eval_or<mp::mp_false, is_past, Node>::value, void>;
};

template <class Word>
struct bit_fields_op : binary_op {
    using word_type = typename Word::value_type;
    static constexpr bool checks = Word::checks;

    template <class Node>
    static constexpr facts describe(const facts& fields) {
        return consuming(true, fields);
    }
    template <class Node>
    static constexpr extent measure() {
        static_assert(extent_of<subject_of<Node>>.is_fixed && extent_of<subject_of<Node>>.least == 0 &&
                          !finds_any<bits_past_query<8 * sizeof(word_type)>, Node>,
                      "quern: bit_fields holds only bits, and they must lie within its word");
        return Word::size;
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        word_type word{};
        const char* const next = Word::read(engine, at, word);
        engine.session.word = static_cast<std::make_unsigned_t<word_type>>(word);
        return next != nullptr && run<subject_of<Node>>(engine, at, sink) != nullptr ? next : nullptr;
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        packer.draft.word = 0;
        return packer.template pack<subject_of<Node>>(source) &&
               Word::put(packer, static_cast<word_type>(packer.draft.word));
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return run<subject_of<Node>>(engine, at, sink);
    }

    static std::string wording() { return Word::wording() + " of bit fields"; }
};

}  // namespace detail

namespace binary {

/// Reads a word, for the `bits` in its subject to take apart. Bits that none of them names are written as zeros.
///
///     bit_fields(u8)[field<&header::version>[bits<4, 4>] >> field<&header::is_last>[bits<0, 1, bool>]]
template <detail::integer_scalar Word>
constexpr detail::directive_maker<detail::bit_fields_op<Word>> bit_fields(detail::leaf<Word> /*word*/) {
    return {};
}

/// `Width` bits from bit `Lowest` up, where bit 0 is the least significant. A signed `T` extends their sign.
template <unsigned Lowest, unsigned Width, std::integral T = detail::unsigned_of<(Width + 7) / 8>>
    requires(Width >= 1 && Width <= (std::same_as<T, bool> ? 1 : 8 * sizeof(T)) && Lowest + Width <= 64)
inline constexpr detail::leaf<detail::bits_op<Lowest, Width, T>> bits{};

}  // namespace binary
}  // namespace quern
