#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include <quern/compile/token_run.hpp>
#include <quern/simd/token_table.hpp>

namespace quern::detail {

// Whether the kernel's table holds a run: one compare for every eight tokens.
template <class Tokens>
struct run_pattern;

template <class... Tokens>
struct run_pattern<mp::mp_list<Tokens...>> {
    static constexpr std::size_t length = sizeof...(Tokens);

    QUERN_INLINE static bool matches(const simd::token_table& table, std::size_t first) {
        return kinds_match(table.kinds + first, std::make_index_sequence<word_count>{}) &&
               details_match(table, first, std::index_sequence_for<Tokens...>{});
    }

private:
    static constexpr std::size_t word_count = (length + 7) / 8;
    using pattern_bytes = std::array<std::uint8_t, word_count * 8>;
    using pattern_words = std::array<std::uint64_t, word_count>;

    template <class Scanner>
    static constexpr std::pair<std::uint8_t, std::uint8_t> kind_and_bits() {
        if constexpr (number_scanner<Scanner>) {
            return {simd::token_kind::integer, Scanner::kind_bits};
        } else {
            return {Scanner::name[0], 0xFF};
        }
    }
    static constexpr auto kinds =
        std::bit_cast<pattern_words>(pattern_bytes{kind_and_bits<typename Tokens::scanner>().first...});
    static constexpr auto bits =
        std::bit_cast<pattern_words>(pattern_bytes{kind_and_bits<typename Tokens::scanner>().second...});

    QUERN_INLINE static std::uint64_t load(const std::uint8_t* found) {
        std::uint64_t word = 0;
        std::memcpy(&word, found, sizeof word);
        return word;
    }

    template <std::size_t... Word>
    QUERN_INLINE static bool kinds_match(const std::uint8_t* found, std::index_sequence<Word...> /*words*/) {
        return (((load(found + 8 * Word) & bits[Word]) ^ kinds[Word]) | ...) == 0;
    }

    template <class Token, std::size_t Index>
    QUERN_INLINE static bool detail_matches(const simd::token_table& table, std::size_t token) {
        if constexpr (Index != 0 && std::is_void_v<typename Token::skipper>) {
            if (table.starts[token] != table.ends[token - 1]) return false;
        }
        if constexpr (number_scanner<typename Token::scanner>) {
            return Token::scanner::accepts(table.values[token]);
        } else {
            return true;
        }
    }

    template <std::size_t... Index>
    QUERN_INLINE static bool details_match(const simd::token_table& table, std::size_t first,
                                           std::index_sequence<Index...> /*indices*/) {
        return (detail_matches<Tokens, Index>(table, first + Index) && ...);
    }
};

}  // namespace quern::detail
