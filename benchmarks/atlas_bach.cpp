#include <quern/atlas/bach.hpp>

#include "streams.hpp"

QUERN_BENCHMARK(quern::atlas::bach)

static const bool added = time_codec<quern::atlas::bach>("bach");
