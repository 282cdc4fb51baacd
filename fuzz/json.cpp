#include <quern/harness/fuzz.hpp>
#include <quern/json/text.hpp>

QUERN_FUZZ(quern::json::text)
