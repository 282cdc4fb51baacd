#include <quern/atlas/bach.hpp>
#include <quern/harness/chunks.hpp>
#include <quern/harness/fuzz.hpp>

QUERN_FUZZ(quern::atlas::bach, quern::harness::examine_with_chunks<quern::atlas::bach>)
