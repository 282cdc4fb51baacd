// The vector layer for AVX-512. avx2.inc says what each function does.

using words = std::uint64_t __attribute__((vector_size(64)));
using bytes = std::uint8_t __attribute__((vector_size(64)));
using reals = double __attribute__((vector_size(64)));
using byte_bits = std::uint64_t;

inline constexpr words byte_indices = {0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110, 0x1F1E1D1C1B1A1918,
                                       0x2726252423222120, 0x2F2E2D2C2B2A2928, 0x3736353433323130, 0x3F3E3D3C3B3A3938};

QUERN_INLINE __m512i raw(words value) {
    return reinterpret_cast<__m512i>(value);
}
QUERN_INLINE __m512i raw(bytes value) {
    return reinterpret_cast<__m512i>(value);
}
QUERN_INLINE words as_words(__m512i value) {
    return reinterpret_cast<words>(value);
}
QUERN_INLINE __m512i load(const void* from) {
    return _mm512_loadu_si512(from);
}

QUERN_INLINE bytes look_up(const nibble_table& table, bytes indices) {
    const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&table));
    return reinterpret_cast<bytes>(_mm512_shuffle_epi8(_mm512_broadcast_i32x4(entries), raw(indices)));
}

QUERN_INLINE bytes least(bytes left, bytes right) {
    return reinterpret_cast<bytes>(_mm512_min_epu8(raw(left), raw(right)));
}

QUERN_INLINE byte_bits equal_bits(bytes left, bytes right) {
    return _mm512_cmpeq_epi8_mask(raw(left), raw(right));
}

QUERN_INLINE byte_bits bits_that_have(bytes values, bytes bit) {
    return _mm512_test_epi8_mask(raw(values), raw(bit));
}

QUERN_INLINE std::size_t list_set_bits(const std::uint64_t* bits, std::size_t word_count, std::uint16_t* list) {
    std::uint16_t* out = list;
    __m512i offset = _mm512_setzero_si512();
    for (const std::uint64_t* word = bits; word != bits + word_count; ++word) {
        // On AMD's processors, the form that zeroes waits for its last result.
        const __m512i indices = _mm512_mask_compress_epi8(raw(byte_indices), *word, raw(byte_indices));
        const int count = __builtin_popcountll(*word);
        const __m256i first_half = _mm512_extracti64x4_epi64(indices, 0);
        _mm512_storeu_si512(out, _mm512_add_epi16(_mm512_cvtepu8_epi16(first_half), offset));
        if (count > 32) {
            const __m256i second_half = _mm512_extracti64x4_epi64(indices, 1);
            _mm512_storeu_si512(out + 32, _mm512_add_epi16(_mm512_cvtepu8_epi16(second_half), offset));
        }
        out += count;
        offset = _mm512_add_epi16(offset, _mm512_set1_epi16(64));
    }
    return static_cast<std::size_t>(out - list);
}

QUERN_INLINE bytes lengths_of(const std::uint16_t* starts, const std::uint16_t* ends) {
    const __m512i packed = _mm512_packus_epi16(_mm512_sub_epi16(load(ends), load(starts)),
                                               _mm512_sub_epi16(load(ends + 32), load(starts + 32)));
    return reinterpret_cast<bytes>(_mm512_permutexvar_epi64(raw(words{0, 2, 4, 6, 1, 3, 5, 7}), packed));
}

QUERN_INLINE words widen(const std::uint8_t* values) {
    return as_words(_mm512_cvtepi8_epi64(_mm_loadu_si64(values)));
}

// Eight tokens nearly always lie within 128 bytes, and then one permute fetches them all.
QUERN_INLINE words load_words(const char* text, const std::uint16_t* offsets) {
    if (offsets[7] - offsets[0] > 120) {
        std::uint64_t scattered[8];
        for (std::size_t lane = 0; lane < 8; ++lane) std::memcpy(scattered + lane, text + offsets[lane], 8);
        return as_words(load(scattered));
    }
    // Distances are below 128, so the offsets' low bytes are enough.
    const __m512i all_offsets = _mm512_zextsi128_si512(_mm_loadu_si128(reinterpret_cast<const __m128i*>(offsets)));
    const words own_low_byte = (byte_indices >> 2U) & 0x0E0E0E0E0E0E0E0EU;
    const bytes spread = reinterpret_cast<bytes>(_mm512_permutexvar_epi8(raw(own_low_byte), all_offsets));
    const bytes places = spread + reinterpret_cast<bytes>(byte_indices & 0x0707070707070707U) -
                         *reinterpret_cast<const std::uint8_t*>(offsets);
    const char* const first = text + offsets[0];
    return as_words(_mm512_permutex2var_epi8(load(first), raw(places), load(first + 64)));
}

QUERN_INLINE void narrow(std::uint8_t* out, words values) {
    const words firsts = as_words(_mm512_permutexvar_epi8(raw(byte_indices << 3U), raw(values)));
    std::memcpy(out, &firsts, 8);
}

QUERN_INLINE words shift_left(words values, words bits) {
    return as_words(_mm512_sllv_epi64(raw(values), raw(bits)));
}

QUERN_INLINE words value_of_digits(words digits) {
    const __m512i pairs = _mm512_maddubs_epi16(raw(digits), _mm512_set1_epi16(0x010A));
    const __m512i quads = _mm512_madd_epi16(pairs, _mm512_set1_epi32(0x00010064));
    return as_words(_mm512_mul_epu32(quads, _mm512_set1_epi64(10000))) + (as_words(quads) >> 32U);
}

QUERN_INLINE reals power_of_ten(words exponents) {
    const reals powers = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
    return _mm512_permutexvar_pd(raw(exponents), powers);
}

QUERN_INLINE reals to_reals(words integers) {
    return __builtin_convertvector(integers, reals);
}
