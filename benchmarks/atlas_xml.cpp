#include <quern/atlas/xml.hpp>

#include "streams.hpp"

QUERN_BENCHMARK(quern::atlas::xml)

static const bool added = time_codec<quern::atlas::xml>("xml");
