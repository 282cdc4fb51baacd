#include <quern/harness/fuzz.hpp>
#include <quern/quake/map.hpp>

QUERN_FUZZ(quern::quake::map)
