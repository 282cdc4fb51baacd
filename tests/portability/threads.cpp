// Many threads parse, write and generate at once, from the first call on. It is meant to run under TSan.

#include <atomic>
#include <latch>
#include <string>
#include <thread>
#include <vector>

#include <quern/derive/generate.hpp>
#include <quern/derive/write.hpp>
#include <quern/json/text.hpp>
#include <quern/quake/map.hpp>
#include <quern/quake/wad.hpp>

namespace {

template <quern::spec Spec>
bool goes_round(unsigned seed) {
    const std::string text = *quern::generate<Spec>(seed, 4000);
    const auto parsed = quern::parse<Spec>(text);
    const std::string cut = text.substr(0, text.size() / 2);
    return parsed && quern::write<Spec>(*parsed) &&
           quern::validate<Spec>(cut).error_count() == quern::parse<Spec>(cut).error_count();
}

}  // namespace

int main() {
    constexpr unsigned count = 8;
    std::latch start(count);
    std::atomic<bool> all_well = true;
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (unsigned seed = 0; seed < count; ++seed) {
        threads.emplace_back([&, seed] {
            start.arrive_and_wait();
            if (!goes_round<quern::quake::map>(seed) || !goes_round<quern::json::text>(seed) ||
                !goes_round<quern::quake::wad>(seed))
                all_well = false;
        });
    }
    for (std::thread& thread : threads) thread.join();
    return all_well ? 0 : 1;
}
