#include <cstddef>
#include <utility>

#include <boost/test/unit_test.hpp>

#include <quern/core/arena.hpp>

namespace {

using quern::arena;

constexpr std::size_t input_bytes = 4'000'000;

void carve_up_to(arena& memory, std::size_t bytes) {
    constexpr std::size_t piece = 1024;
    for (std::size_t carved = 0; carved < bytes; carved += piece) static_cast<void>(memory.carve(piece));
}

BOOST_AUTO_TEST_SUITE(core_arena)

BOOST_AUTO_TEST_CASE(a_moved_arena_keeps_its_blocks) {
    arena first(100);
    auto* const number = static_cast<int*>(first.carve(sizeof(int)));
    *number = 5;
    arena second;
    second = std::move(first);
    BOOST_TEST(second.allocations() == 1U);
    BOOST_TEST(*number == 5);
}

BOOST_AUTO_TEST_CASE(a_small_document_of_a_large_input_holds_little) {
    arena memory(input_bytes);
    carve_up_to(memory, input_bytes / 20);
    BOOST_TEST(memory.bytes() == input_bytes / 16);
}

BOOST_AUTO_TEST_CASE(a_document_as_large_as_its_input_takes_two_blocks) {
    arena memory(input_bytes);
    carve_up_to(memory, input_bytes);
    BOOST_TEST(memory.allocations() == 2U);
    BOOST_TEST(memory.bytes() == input_bytes * 3 / 2);
}

BOOST_AUTO_TEST_CASE(a_larger_document_holds_little_that_it_does_not_use) {
    arena memory(input_bytes);
    carve_up_to(memory, 3 * input_bytes);
    BOOST_TEST(memory.bytes() <= 3 * input_bytes + input_bytes / 10);
}

BOOST_AUTO_TEST_CASE(recycled_blocks_do_not_all_grow_to_the_largest) {
    constexpr std::size_t own_bytes = 20'000;
    constexpr std::size_t most_owned = 8;
    arena memory;
    for (std::size_t owned = 0; owned <= most_owned; ++owned) {
        memory.recycle(input_bytes);
        for (std::size_t i = 0; i < owned; ++i) static_cast<void>(memory.resize(nullptr, own_bytes));
        carve_up_to(memory, input_bytes);
    }
    BOOST_TEST(memory.bytes() == input_bytes * 3 / 2 + most_owned * own_bytes);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
