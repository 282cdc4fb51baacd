#pragma once

#include <string>
#include <string_view>

#include <quern/derive/equal.hpp>
#include <quern/derive/write.hpp>
#include <quern/harness/bounds.hpp>
#include <quern/harness/paths.hpp>

namespace quern::harness {

/// What was read can be written, reads back as the same, and is then written the same again.
template <writable Spec>
[[nodiscard]] finding check_round_trip(const document_of<Spec>& document) {
    const result<std::string> text = write<Spec>(document);
    if (!text) return "what was read cannot be written: " + text.diagnostics().front().message;
    const auto again = parse<Spec>(*text);
    if (!again || !equal<Spec>(document, *again))
        return "what was written reads back differently:\n" + printable(*text);
    if (*write<Spec>(*again) != *text) return "writing a second time changes the text:\n" + printable(*text);
    return std::nullopt;
}

/// Under tight limits, a document is refused or its text keeps to them.
template <writable Spec>
[[nodiscard]] finding check_writing_limits(const document_of<Spec>& document, const limits& bounds) {
    const result<std::string> text = write<Spec>(document, bounds);
    if (text ? !validate<Spec>(*text, bounds) : !text->empty())
        return "the writer passed a limit:\n" + printable(*text);
    return std::nullopt;
}

/// All the properties that must hold for any input, valid or not. It is what a fuzz target checks, and serves as well
/// in a unit test.
template <spec Spec>
[[nodiscard]] finding examine(std::string_view text) {
    // One input in eight has limits that a fuzzer can reach.
    const limits bounds =
        text.size() % 8 == 7
            ? limits{.nesting = 4, .document_bytes = 4000, .inflated_bytes = 2000, .errors = 2, .warnings = 2}
            : limits{};
    if (finding fault = compare_paths<Spec>(text, bounds)) return fault;
    const auto parsed = parse<Spec>(text, bounds);
    if (finding fault = check_bounds<Spec>(parsed)) return fault;
    if constexpr (writable<Spec>) {
        // In a layout, a warning may stand for data that was dropped.
        if (!parsed || (layout_spec<Spec> && parsed.warning_count() != 0)) return std::nullopt;
        if (text.size() % 8 == 3) {
            if (finding fault = check_writing_limits<Spec>(*parsed, {.nesting = 2, .document_bytes = 200}))
                return fault;
        }
        return check_round_trip<Spec>(*parsed);
    }
    return std::nullopt;
}

}  // namespace quern::harness
