#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <ranges>
#include <string>
#include <string_view>

#include <quern/derive/equal.hpp>
#include <quern/harness/examine.hpp>
#include <quern/stream.hpp>

namespace quern::harness {

/// Feeds `text` to a stream, first `head` bytes and then `step` at a time. It must find the problems that `parse` does,
/// and if there is no error, hand over what `records_in` finds in the document.
template <spec Spec, class Record = record_of<Spec>>
[[nodiscard]] finding compare_chunked(std::string_view text, std::size_t head, std::size_t step, auto records_in) {
    if (quern::detail::is_utf16(text)) return std::nullopt;
    const auto whole = parse<Spec>(text);
    const auto& records = records_in(*whole);
    auto next = records.begin();
    bool is_same = true;
    stream<Spec, Record> in([&](const Record& record) {
        is_same = is_same && next != records.end() && quern::equal<Spec, Record>(record, *next);
        if (is_same) ++next;
    });
    in.feed(text.substr(0, head));
    for (std::size_t at = head; at < text.size(); at += step) in.feed(text.substr(at, step));
    const report& problems = in.finish();

    const std::string how =
        "reading " + std::to_string(head) + " bytes and then " + std::to_string(step) + " at a time";
    if (whole && (!is_same || next != records.end())) return how + " gives other records";
    const auto has_twin = [&](const diagnostic& one) {
        return std::ranges::any_of(whole.diagnostics(), [&](const diagnostic& other) {
            return one.code == other.code && one.offset == other.offset && one.line == other.line;
        });
    };
    // What is wrong may be worded, and after that counted, by the little that has come of it.
    if (static_cast<bool>(problems) != static_cast<bool>(whole) ||
        (whole &&
         (problems.warning_count() != whole.warning_count() || !std::ranges::all_of(problems.diagnostics(), has_twin))))
        return detail::disagreement(how, problems, whole);
    return std::nullopt;
}

/// `examine`, and then reading in chunks whose sizes follow from the input. The spec's document is a list of its
/// records, or a tree that lists them.
template <spec Spec>
[[nodiscard]] finding examine_with_chunks(std::string_view text) {
    if (finding fault = examine<Spec>(text)) return fault;
    const auto records_in = []<class Document>(const Document& document) {
        if constexpr (std::ranges::range<Document>) {
            return std::views::all(document);
        } else {
            return document.items();
        }
    };
    const std::size_t mixed = std::hash<std::string_view>()(text);
    return compare_chunked<Spec>(text, mixed % (text.size() + 1), 1 + text.size() / 256 + mixed / 65536 % 8,
                                 records_in);
}

}  // namespace quern::harness
