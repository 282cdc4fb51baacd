// Finishes the numbers that go on past their first eight bytes, one at a time but with no loop over their digits.

struct exponent_suffix {
    std::size_t length = 0;
    int value = 0;
};

// Only the form that `printf` writes, such as `e-16`.
QUERN_INLINE exponent_suffix exponent_before(const char* end) {
    if ((end[-4] | 0x20) != 'e' || (end[-3] != '-' && end[-3] != '+')) return {};
    if (!is_in<ascii::digit>(end[-2]) || !is_in<ascii::digit>(end[-1])) return {};
    const int magnitude = (end[-2] - '0') * 10 + (end[-1] - '0');
    return {4, end[-3] == '-' ? -magnitude : magnitude};
}

// False if anything but up to 16 digits and an exponent follows the head, or if there are over 19 digits in all.
QUERN_INLINE bool extend_head(const char* text, std::size_t token, const token_heads& heads, token_table& table) {
    const exponent_suffix exponent = exponent_before(text + table.ends[token]);
    const std::size_t more = static_cast<std::size_t>(table.ends[token] - table.starts[token]) - 8 - exponent.length;
    if (more > 16) return false;
    const std::size_t in_first_word = more < 8 ? more : 8;
    const words unused_bits = words{64 - 8 * in_first_word, 64 - 8 * (more - in_first_word)};
    const words digits = shift_left(to_digits(as_words(load(text + table.starts[token] + 8))), unused_bits);
    if ((equal_bits(at_most(as_bytes(digits), 9), as_bytes(digits)) & 0xFFFFU) != 0xFFFFU) return false;

    const int places = heads.scales[token] & 7;
    const std::uint64_t head = value_of_digits(words{heads.digits[token] << (places != 0 ? 8U : 0U)})[0];
    if (more > 11 && head >= powers_of_ten[19 - more]) return false;
    const words rest = value_of_digits(digits);
    const std::uint64_t all_digits =
        (head * powers_of_ten[in_first_word] + rest[0]) * powers_of_ten[more - in_first_word] + rest[1];
    const int power = exponent.value - (places != 0 ? places - 1 + static_cast<int>(more) : 0);
    const bool is_exact_integer = places == 0 && exponent.length == 0 && all_digits <= largest_exact_integer;
    if (!scale_by_ten(all_digits, power, heads.scales[token] >= 0x80, table.values[token])) return false;
    table.kinds[token] = is_exact_integer ? token_kind::integer : token_kind::real;
    return true;
}

QUERN_INLINE void convert_long_numbers(const char* text, const token_heads& heads, token_table& table) {
    std::uint16_t tokens[token_table::most_bytes / 9 + 64];
    const std::size_t count = list_set_bits(heads.long_bits, (table.count + 63) / 64, tokens);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t token = tokens[i];
        if (extend_head(text, token, heads, table)) continue;
        const real_reading<double> read = read_real<double>(text + table.starts[token], text + table.ends[token]);
        if (read.end != text + table.ends[token] || !is_finite(read.value)) continue;
        table.values[token] = read.value;
        table.kinds[token] = token_kind::real;
    }
}
