#include <quern/atlas/packed.hpp>

#include "streams.hpp"

QUERN_BENCHMARK(quern::atlas::packed)

static const bool added = time_codec<quern::atlas::packed>("packed");
