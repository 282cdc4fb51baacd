// The kernel, written once. It is included after a vector layer, in that layer's namespace.

#include <quern/simd/kernel/common.inc>
#include <quern/simd/kernel/split.inc>

#include <quern/simd/kernel/short_numbers.inc>

#include <quern/simd/kernel/medium_numbers.inc>

#include <quern/simd/kernel/long_numbers.inc>

inline void tokenize(const char* text, std::size_t size, bool is_whole, const token_classes& classes,
                     token_table& table) {
    split_into_tokens(text, size, is_whole, classes, table);
    token_heads heads;
    measure_tokens(table, table.count, heads);
    read_heads(text, table, table.count, heads);
    judge_heads(table, table.count, heads);
    if (heads.tail_count > table.count / 32) {
        convert_heads_and_tails(text, table, table.count, heads);
    } else {
        convert_heads(table, table.count, heads);
    }
    convert_long_numbers(text, heads, table);
}
