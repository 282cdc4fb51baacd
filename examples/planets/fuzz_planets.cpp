#include <quern/harness/fuzz.hpp>

#include "planets.hpp"

QUERN_FUZZ(planets::catalogue)
