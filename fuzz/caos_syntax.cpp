#include <quern/caos/syntax.hpp>
#include <quern/harness/fuzz.hpp>

QUERN_FUZZ(quern::caos::syntax)
