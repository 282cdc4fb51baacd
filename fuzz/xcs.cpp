#include <quern/harness/chunks.hpp>
#include <quern/harness/fuzz.hpp>
#include <quern/xcs/script.hpp>

QUERN_FUZZ(quern::xcs::script, quern::harness::examine_with_chunks<quern::xcs::script>)
