// What the steps of the kernel share, on top of a vector layer.

inline constexpr std::size_t width = sizeof(bytes);
inline constexpr std::size_t lanes = sizeof(words) / 8;

QUERN_INLINE bytes as_bytes(words value) {
    return reinterpret_cast<bytes>(value);
}
QUERN_INLINE words as_words(bytes value) {
    return reinterpret_cast<words>(value);
}
QUERN_INLINE bytes load_bytes(const void* from) {
    return reinterpret_cast<bytes>(load(from));
}
QUERN_INLINE void store(void* to, bytes value) {
    std::memcpy(to, &value, sizeof value);
}
QUERN_INLINE void store(void* to, byte_bits value) {
    std::memcpy(to, &value, sizeof value);
}

QUERN_INLINE bytes all(std::uint8_t value) {
    return bytes{} + value;
}
QUERN_INLINE bytes equal(bytes left, bytes right) {
    return reinterpret_cast<bytes>(left == right);
}
QUERN_INLINE bytes at_most(bytes values, std::uint8_t most) {
    return least(values, all(most));
}
QUERN_INLINE bytes high_halves(bytes values) {
    return as_bytes(as_words(values) >> 4U) & 0x0FU;
}

// A word's bytes as digit values. They are numbers up to 9 only if they were digits.
QUERN_INLINE words to_digits(words text) {
    return as_words(as_bytes(text) ^ std::uint8_t{'0'});
}
