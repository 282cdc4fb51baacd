#include <quern/cyphesis/check.hpp>
#include <quern/harness/chunks.hpp>
#include <quern/harness/fuzz.hpp>

namespace {

using namespace quern;

harness::finding examine(std::string_view text) {
    if (harness::finding fault = harness::examine_with_chunks<cyphesis::transcript>(text)) return fault;
    return harness::check_diagnostics(cyphesis::check(parse<cyphesis::transcript>(text)), text);
}

}  // namespace

QUERN_FUZZ(cyphesis::transcript, examine)
