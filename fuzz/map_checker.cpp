#include <quern/harness/fuzz.hpp>
#include <quern/quake/check.hpp>

namespace {

using namespace quern;

// The checker gives the errors that its grammar does. It is given no WADs, as an input could name any file.
template <class Spec>
harness::finding check_checker(std::string_view text) {
    const report problems = quake::check_map<Spec>(text);
    if (problems.error_count() != validate<Spec>(text).error_count()) return "the checker disagrees with its grammar";
    return harness::check_diagnostics(problems, text);
}

harness::finding examine(std::string_view text) {
    if (harness::finding fault = harness::examine<quake::strict_map>(text)) return fault;
    if (harness::finding fault = check_checker<quake::strict_map>(text)) return fault;
    return check_checker<quake::map>(text);
}

}  // namespace

QUERN_FUZZ(quake::strict_map, examine)
