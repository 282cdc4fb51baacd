#include <quern/json/text.hpp>

#include "contest.hpp"
#include "inputs.hpp"

QUERN_BENCHMARK(quern::json::text)

namespace {

const bool added = at_both_sizes([](const std::string& size, std::size_t bytes) {
    contest::of<quern::json::text>("json" + size, inputs::json_records(bytes));
});

}  // namespace
