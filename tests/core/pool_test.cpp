#include <cstddef>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <quern/core/pool.hpp>

#include "support/text.hpp"

namespace {

using namespace quern;
using namespace support;

BOOST_AUTO_TEST_SUITE(core_pool)

BOOST_AUTO_TEST_CASE(closed_lists_never_move_and_rewinding_is_exact) {
    dice random(1);
    arena memory(4096);
    detail::pool<std::size_t> pool(memory);
    std::vector<std::pair<list<std::size_t>, std::vector<std::size_t>>> closed;
    for (int round = 0; round < 300; ++round) {
        pool.open();
        std::vector<std::size_t> wanted;
        for (std::size_t count = random.below(round % 50 == 0 ? 3000 : 20); count > 0; --count) {
            pool.push_back(wanted.emplace_back(random.below(1000)));
            if (random.below(10) != 0) continue;
            const std::size_t mark = pool.mark();
            for (std::size_t extra = random.below(200); extra > 0; --extra) pool.push_back(0);
            pool.rewind(mark);
        }
        closed.emplace_back(pool.close(), wanted);
    }
    for (const auto& [elements, wanted] : closed) BOOST_TEST(to_vector(elements) == wanted);
}

BOOST_AUTO_TEST_CASE(whole_lists_can_be_taken_back_across_chunks) {
    arena memory(100);
    detail::pool<int> pool(memory);
    pool.open();
    pool.push_back(7);
    const list<int> kept = pool.close();
    const std::size_t mark = pool.mark();
    for (int round = 0; round < 1000; ++round) {
        for (int lists = 0; lists < 50; ++lists) {
            pool.open();
            for (int i = 0; i < 10; ++i) pool.push_back(i);
        }
        pool.rewind(mark);
    }
    BOOST_TEST(to_vector(kept) == std::vector{7});
    BOOST_TEST(memory.bytes() < 20'000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
