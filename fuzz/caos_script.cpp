#include <quern/caos/check_script.hpp>
#include <quern/caos/markup.hpp>
#include <quern/harness/fuzz.hpp>

#include "../tests/support/toy_table.hpp"

namespace {

using namespace quern;

harness::finding examine(std::string_view text) {
    static const caos::command_index commands(support::toy::table);
    if (harness::finding fault = harness::compare_paths<caos::tokens>(text)) return fault;
    if (!detail::is_utf16(text) && !(validate<caos::tokens>(text) && validate<caos::markup>(text)))
        return "some text is no run of tokens, or no description";
    return harness::check_diagnostics(caos::check_script(text, commands, {.nesting = 16}), text);
}

}  // namespace

QUERN_FUZZ(caos::tokens, examine)
