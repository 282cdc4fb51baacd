// Takes the place of `convert_heads` where many numbers have 9 to 16 bytes, as those from `%f` do. Filled up with
// zeros, a tail adds eight places to at most seven digits, so the integer and the power of ten are still exact.

QUERN_INLINE void convert_heads_and_tails(const char* text, token_table& table, std::size_t count, token_heads& heads) {
    // A head ends in a zero that stands for its point.
    constexpr std::uint64_t room_for_tail = 10'000'000;
    // -ffast-math must not take this out of the divisor.
    const auto factor = static_cast<double>(opaque(room_for_tail));
    for (std::size_t token = 0; token < count; token += lanes) {
        const words unused = shift_left(~words{}, widen(heads.tail_bits + token));
        const words tail = to_digits(load_words(text + 8, table.starts + token)) & ~unused;
        store(heads.digit_bits + token, equal_bits(at_most(as_bytes(tail), 9), as_bytes(tail)));
        const words head = value_of_digits(as_words(load(heads.digits + token)));
        store_values(table, token, heads, head * room_for_tail + value_of_digits(tail), factor);
    }
    for (std::size_t token = 0; token < count; token += width) {
        const bytes is_done = equal(load_bytes(heads.digit_bits + token), all(0xFF)) &
                              ~equal(load_bytes(heads.tail_bits + token), bytes{});
        store(table.kinds + token, load_bytes(table.kinds + token) | (is_done & token_kind::real));
        heads.long_bits[token / 64] &= ~(std::uint64_t{equal_bits(is_done, all(0xFF))} << token % 64);
    }
}
