#include <quern/harness/benchmark.hpp>

#include "planets.hpp"

QUERN_BENCHMARK(planets::catalogue)
