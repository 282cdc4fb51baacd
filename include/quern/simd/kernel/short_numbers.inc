// Reads the first eight bytes of every token as a number. That is an integer divided by a power of ten, and both are
// exact, so the one rounding of the division is the correct one.
//
// The steps are separate loops, because processors overlap short iterations far better than long ones, and because
// judging a token takes a byte of a vector where converting it takes a word.

struct token_heads {
    static constexpr std::size_t capacity = token_table::capacity;

    // The unused bits of the token's word. The token is moved to the word's end, behind zeros.
    alignas(64) std::uint8_t unused_bits[capacity];
    alignas(64) std::uint8_t firsts[capacity];
    // A bit for each byte of the word.
    alignas(64) std::uint8_t digit_bits[capacity];
    alignas(64) std::uint8_t point_bits[capacity];
    // The power of ten to divide by, and the sign in the top bit.
    alignas(64) std::uint8_t scales[capacity];
    // The digits without their point, and then a zero if there was one.
    alignas(64) std::uint64_t digits[capacity];
    // Of a number that has its point in this word and ends in the next, the bits of that one which it takes.
    alignas(64) std::uint8_t tail_bits[capacity];
    std::size_t tail_count;
    // A bit for each token that starts like a number and goes on past its word.
    std::uint64_t long_bits[capacity / 64];
};

QUERN_INLINE void measure_tokens(const token_table& table, std::size_t count, token_heads& heads) {
    static constexpr nibble_table unused_by_length = {64, 56, 48, 40, 32, 24, 16, 8, 0};
    for (std::size_t token = 0; token < count; token += width) {
        const bytes lengths = lengths_of(table.starts + token, table.ends + token);
        store(heads.unused_bits + token, look_up(unused_by_length, at_most(lengths, 8)));
    }
}

QUERN_INLINE void read_heads(const char* text, const token_table& table, std::size_t count, token_heads& heads) {
    // In a number, the low half of a byte tells digits, the minus and the point apart.
    static constexpr nibble_table digit_or_zero = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    static constexpr nibble_table one_if_point = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    for (std::size_t token = 0; token < count; token += lanes) {
        const words head = load_words(text, table.starts + token);
        // Splitting the next window would otherwise wait for memory.
        __builtin_prefetch(text + table.starts[token] + token_table::usual_bytes);
        narrow(heads.firsts + token, head);
        const bytes found = as_bytes(shift_left(to_digits(head), widen(heads.unused_bits + token)));
        const bytes point = all('.' ^ '0');
        store(heads.digit_bits + token, equal_bits(at_most(found, 9), found));
        store(heads.point_bits + token, equal_bits(found, point));

        const words digits = as_words(look_up(digit_or_zero, found));
        const words before_point = as_words(look_up(one_if_point, found)) - 1;
        const words closed_up = digits >> 8U ^ ((digits ^ digits >> 8U) & before_point);
        store(heads.digits + token, as_bytes(closed_up));
    }
}

QUERN_INLINE void judge_heads(token_table& table, std::size_t count, token_heads& heads) {
    static constexpr nibble_table first_bit_by_length = {0, 128, 64, 32, 16, 8, 4, 2, 1};
    static constexpr nibble_table places_by_low_bit = {0, 0, 7, 0, 6, 0, 0, 0, 5};
    static constexpr nibble_table places_by_high_bit = {0, 4, 3, 0, 2, 0, 0, 0, 1};
    static constexpr nibble_table tail_bits_by_length = {8, 16, 24, 32, 40, 48, 56, 64};
    heads.long_bits[count / 64] = 0;
    heads.tail_count = 0;
    for (std::size_t token = 0; token < count; token += width) {
        const bytes lengths = lengths_of(table.starts + token, table.ends + token);
        const bytes firsts = load_bytes(heads.firsts + token);
        const bytes points = load_bytes(heads.point_bits + token);
        const bytes non_digits = ~load_bytes(heads.digit_bits + token);
        const bytes first_bit = look_up(first_bit_by_length, at_most(lengths, 8));
        const bytes is_negative = equal(firsts, all('-'));
        const bytes is_integer = equal(points, bytes{});
        // Eight places would need a ninth power, so `.1234567` is left to the terminal.
        const bytes has_one_point_at_most = equal(points & ((points - 1) | 1), bytes{});
        const bytes has_digit = ~equal(non_digits, -first_bit);
        const bytes is_number =
            equal(non_digits, points | (is_negative & first_bit)) & has_one_point_at_most & has_digit;

        const bytes is_short = equal(at_most(lengths, 8), lengths);
        const bytes number_kind = is_short & ((is_integer & token_kind::inexact) ^ token_kind::real);
        const bytes is_byte =
            equal(lengths, all(1)) & equal(at_most(firsts, token_kind::first_byte), all(token_kind::first_byte));
        store(table.kinds + token, (is_number & number_kind) | (~is_number & is_byte & firsts));
        store(heads.scales + token, look_up(places_by_low_bit, points & 0x0FU) |
                                        look_up(places_by_high_bit, high_halves(points)) | (is_negative & 0x80U));
        store(reinterpret_cast<std::uint8_t*>(heads.long_bits) + token / 8,
              equal_bits(is_number & ~is_short, all(0xFF)));

        const bytes tail_bits = look_up(tail_bits_by_length, at_most(lengths - 9, 8)) & is_number & ~is_integer;
        store(heads.tail_bits + token, tail_bits);
        heads.tail_count += width - static_cast<std::size_t>(__builtin_popcountll(equal_bits(tail_bits, bytes{})));
    }
}

// `digits` has `factor` times the value of each head's.
QUERN_INLINE void store_values(token_table& table, std::size_t token, const token_heads& heads, words digits,
                               double factor) {
    const words scales = widen(heads.scales + token);
    const reals magnitudes = to_reals(digits) / (power_of_ten(scales) * factor);
    store(table.values + token, as_bytes(reinterpret_cast<words>(magnitudes) | (scales & std::uint64_t{1} << 63U)));
}

QUERN_INLINE void convert_heads(token_table& table, std::size_t count, const token_heads& heads) {
    for (std::size_t token = 0; token < count; token += lanes)
        store_values(table, token, heads, value_of_digits(as_words(load(heads.digits + token))), 1);
}
