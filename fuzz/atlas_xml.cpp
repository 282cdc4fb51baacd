#include <quern/atlas/xml.hpp>
#include <quern/harness/chunks.hpp>
#include <quern/harness/fuzz.hpp>

QUERN_FUZZ(quern::atlas::xml, quern::harness::examine_with_chunks<quern::atlas::xml>)
