#include <quern/harness/benchmark.hpp>

#include "logbook.hpp"
#include "planets.hpp"

QUERN_BENCHMARK(planets::catalogue)
QUERN_BENCHMARK(sky::logbook)
