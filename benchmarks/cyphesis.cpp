#include <quern/cyphesis/transcript.hpp>

#include "streams.hpp"

QUERN_BENCHMARK(quern::cyphesis::transcript)

static const bool added = at_both_sizes([](const std::string& size, std::size_t bytes) {
    time_each_interface<quern::cyphesis::transcript>("cyphesis" + size, inputs::cyphesis_session(bytes));
});
