#include <quern/atlas/packed.hpp>
#include <quern/harness/chunks.hpp>
#include <quern/harness/fuzz.hpp>

QUERN_FUZZ(quern::atlas::packed, quern::harness::examine_with_chunks<quern::atlas::packed>)
