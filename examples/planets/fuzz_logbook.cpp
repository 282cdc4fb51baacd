#include <quern/harness/fuzz.hpp>

#include "logbook.hpp"

QUERN_FUZZ(sky::logbook)
