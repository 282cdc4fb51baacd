#include <quern/harness/fuzz.hpp>
#include <quern/quake/wad.hpp>

QUERN_FUZZ(quern::quake::wad)
