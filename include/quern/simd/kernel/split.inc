// Finds where every token starts and ends, from bit masks, so that no token waits for the length of the one before.

struct block_classes {
    std::uint64_t blanks = 0;
    std::uint64_t marks = 0;
};

QUERN_INLINE block_classes classify_block(const char* text, const token_classes& classes) {
    // Bytes past 127 are in neither class: their entry by the low half is zero, and by the high half it is not.
    static constexpr nibble_table bit_of_high_half = {1, 2, 4, 8, 16, 32, 64, 128, 1, 1, 1, 1, 1, 1, 1, 1};
    block_classes found;
#pragma GCC unroll 4
    for (std::size_t offset = 0; offset < token_table::block; offset += width) {
        const bytes part = load_bytes(text + offset);
        const bytes bit = look_up(bit_of_high_half, high_halves(part));
        found.blanks |= std::uint64_t{bits_that_have(look_up(classes.blanks, part), bit)} << offset;
        found.marks |= std::uint64_t{bits_that_have(look_up(classes.marks, part), bit)} << offset;
    }
    return found;
}

QUERN_INLINE void split_into_tokens(const char* text, std::size_t size, bool is_whole, token_classes classes,
                                    token_table& table) {
    std::uint64_t start_bits[token_table::capacity / token_table::block];
    std::uint64_t end_bits[token_table::capacity / token_table::block];
    // A token's end is marked on the byte after it.
    const std::size_t blocks = size / token_table::block + 1;
    std::uint64_t joining_before = 0;
    std::uint64_t mark_before = 0;
    for (std::size_t index = 0; index < blocks; ++index) {
        const block_classes block = classify_block(text + index * token_table::block, classes);
        const std::uint64_t inside = index + 1 < blocks ? ~std::uint64_t{0} : (std::uint64_t{1} << (size % 64)) - 1;
        const std::uint64_t mark = block.marks & inside;
        const std::uint64_t joining = ~(block.blanks | block.marks) & inside;
        const std::uint64_t after_joining = joining << 1U | joining_before;
        start_bits[index] = (joining & ~after_joining) | mark;
        end_bits[index] = (after_joining & ~joining) | mark << 1U | mark_before;
        joining_before = joining >> 63U;
        mark_before = mark >> 63U;
    }
    list_set_bits(start_bits, blocks, table.starts);
    const bool is_last_cut = !is_whole && (end_bits[blocks - 1] >> (size % 64) & 1U) != 0;
    const std::size_t count = list_set_bits(end_bits, blocks, table.ends) - (is_last_cut ? 1 : 0);
    table.count = count;
    // Empty tokens fill the last vector.
    const bytes at_the_end = as_bytes(words{} + size * 0x0001000100010001U);
    for (std::size_t half = 0; half < 2; ++half) {
        store(table.starts + count + half * width / 2, at_the_end);
        store(table.ends + count + half * width / 2, at_the_end);
    }
}
