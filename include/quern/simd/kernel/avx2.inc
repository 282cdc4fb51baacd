// The vector layer for AVX2. A word is a lane of 8 bytes, which holds one token; a flag is a byte of all ones.

using words = std::uint64_t __attribute__((vector_size(32)));
using bytes = std::uint8_t __attribute__((vector_size(32)));
using reals = double __attribute__((vector_size(32)));
// One bit for each byte of a vector.
using byte_bits = std::uint32_t;

QUERN_INLINE __m256i raw(words value) {
    return reinterpret_cast<__m256i>(value);
}
QUERN_INLINE __m256i raw(bytes value) {
    return reinterpret_cast<__m256i>(value);
}
QUERN_INLINE words as_words(__m256i value) {
    return reinterpret_cast<words>(value);
}
QUERN_INLINE __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

// The table's entry for the low half of each byte, or zero for a byte past 127.
QUERN_INLINE bytes look_up(const nibble_table& table, bytes indices) {
    const __m256i entries = _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&table)));
    return reinterpret_cast<bytes>(_mm256_shuffle_epi8(entries, raw(indices)));
}

QUERN_INLINE bytes least(bytes left, bytes right) {
    return reinterpret_cast<bytes>(_mm256_min_epu8(raw(left), raw(right)));
}

QUERN_INLINE byte_bits equal_bits(bytes left, bytes right) {
    return static_cast<byte_bits>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(left == right)));
}

// Which bytes have the one bit that their counterpart has.
QUERN_INLINE byte_bits bits_that_have(bytes values, bytes bit) {
    return equal_bits(values & bit, bit);
}

// Lists the indices of the set bits, and may write 32 entries more. Returns how many there are.
QUERN_INLINE std::size_t list_set_bits(const std::uint64_t* bits, std::size_t word_count, std::uint16_t* list) {
    std::uint16_t* out = list;
    __m128i offset = _mm_setzero_si128();
    for (const std::uint64_t* word = bits; word != bits + word_count; ++word) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) {
            const std::uint64_t byte = reinterpret_cast<const std::uint8_t*>(word)[i];
            const __m128i indices = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(set_bit_indices.data() + byte));
            _mm_storeu_si128(reinterpret_cast<__m128i*>(out), _mm_add_epi16(_mm_cvtepu8_epi16(indices), offset));
            out += __builtin_popcountll(byte);
            offset = _mm_add_epi16(offset, _mm_set1_epi16(8));
        }
    }
    return static_cast<std::size_t>(out - list);
}

// The lengths of a vector of tokens, or 255 for longer ones.
QUERN_INLINE bytes lengths_of(const std::uint16_t* starts, const std::uint16_t* ends) {
    const __m256i packed = _mm256_packus_epi16(_mm256_sub_epi16(load(ends), load(starts)),
                                               _mm256_sub_epi16(load(ends + 16), load(starts + 16)));
    return reinterpret_cast<bytes>(_mm256_permute4x64_epi64(packed, 0xD8));
}

// A byte for each word, with its sign.
QUERN_INLINE words widen(const std::uint8_t* values) {
    return as_words(_mm256_cvtepi8_epi64(_mm_loadu_si32(values)));
}

QUERN_INLINE __m256i broadcast_word(const char* text) {
    return _mm256_broadcastq_epi64(_mm_loadu_si64(text));
}

// The 8 bytes at each of the rising offsets. Broadcasts and blends beat the gather instruction.
QUERN_INLINE words load_words(const char* text, const std::uint16_t* offsets) {
    const __m256i low = _mm256_blend_epi32(broadcast_word(text + offsets[0]), broadcast_word(text + offsets[1]), 0x0C);
    const __m256i high = _mm256_blend_epi32(broadcast_word(text + offsets[2]), broadcast_word(text + offsets[3]), 0xC0);
    return as_words(_mm256_blend_epi32(low, high, 0xF0));
}

// The first byte of each word.
QUERN_INLINE void narrow(std::uint8_t* out, words values) {
    const __m256i picked = _mm256_shuffle_epi8(raw(values), _mm256_setr_epi64x(0xFFFF0800, 0, 0x0800FFFF, 0));
    _mm_storeu_si32(out, _mm256_castsi256_si128(picked) | _mm256_extracti128_si256(picked, 1));
}

// A shift by 64 gives zero.
QUERN_INLINE words shift_left(words values, words bits) {
    return as_words(_mm256_sllv_epi64(raw(values), raw(bits)));
}

// The value of each word's eight decimal digits, the most significant first.
QUERN_INLINE words value_of_digits(words digits) {
    const __m256i pairs = _mm256_maddubs_epi16(raw(digits), _mm256_set1_epi16(0x010A));
    const __m256i quads = _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00010064));
    return as_words(_mm256_mul_epu32(quads, _mm256_set1_epi64x(10000))) + (as_words(quads) >> 32U);
}

// The one that the low three bits of each word name.
QUERN_INLINE reals power_of_ten(words exponents) {
    // These powers fit the upper half of a double.
    const __m256i upper_halves = _mm256_setr_epi32(0x3FF00000, 0x40240000, 0x40590000, 0x408F4000, 0x40C38800,
                                                   0x40F86A00, 0x412E8480, 0x416312D0);
    return reinterpret_cast<reals>(as_words(_mm256_permutevar8x32_epi32(upper_halves, raw(exponents))) << 32U);
}

// Of integers below 2^52.
QUERN_INLINE reals to_reals(words integers) {
    // An integer in the low bits of 2^52 is its sum with 2^52. The barrier keeps -ffast-math from regrouping this.
    reals exact = reinterpret_cast<reals>(integers | 0x4330000000000000U) - 0x1p52;
    asm("" : "+x"(exact));
    return exact;
}
