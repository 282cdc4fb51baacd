#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/core/arena.hpp>
#include <quern/core/compiler.hpp>
#include <quern/core/limits.hpp>
#include <quern/core/report.hpp>
#include <quern/text/internal/expectation.hpp>
#include <quern/text/internal/indentation.hpp>
#include <quern/text/internal/wording.hpp>

namespace quern::detail {

// A null position means a mismatch, so even an empty input needs an address.
constexpr std::string_view non_null(std::string_view text) {
    return text.data() == nullptr ? "" : text;
}

// An error on its way up to whatever recovers from it. It stands in for X3's exception.
struct fault {
    const char* at = nullptr;
    // No recovery may go on before this point.
    const char* resume = nullptr;
    std::string_view rule{};
    std::string code{};
    // Empty for a syntax error, which is only put into words if the report keeps it.
    std::string message{};
    farthest_failure failure{};
    // Set if the record was cut off at `at` by the start of the next one.
    bool stops_short = false;
    bool is_fatal = false;
};

// What every part of a running text parse shares, whatever the grammar.
//
// A match gives the position after it, or null. Null is a mismatch, from which the caller may try something else,
// unless `has_failed`.
class parse_state {
public:
    parse_state(std::string_view text, const quern::limits& bounds, report& problems, arena& memory)
        : begin(text.data()), end(begin + text.size()), limits(bounds), problems(problems), memory(memory) {}

    // What offsets count from. In a layout, that may be inflated data for a while.
    const char* begin;
    const char* const end;
    const quern::limits limits;
    report& problems;
    arena& memory;
    std::size_t depth = 0;
    // The most operators above one another in the operand that is being read.
    std::size_t operator_height = 0;
    detail::indentation indentation;
    farthest_failure farthest;
    // More input could have changed what was done.
    bool has_run_out = false;

    [[nodiscard]] QUERN_INLINE bool has_failed() const { return has_failed_; }
    [[nodiscard]] QUERN_INLINE std::size_t offset_of(const char* at) const {
        return static_cast<std::size_t>(at - begin);
    }
    // Notes nothing of what was expected, and so gives up at the first error.
    void make_haste() {
        is_hasty_ = true;
        static_cast<void>(farthest.mute());
    }
    [[nodiscard]] QUERN_INLINE bool is_hasty() const { return is_hasty_; }
    [[nodiscard]] QUERN_NOINLINE fault& pending() { return fault_ ? *fault_ : fault_.emplace(); }

    QUERN_COLD std::nullptr_t fail(fault error) {
        if (!std::exchange(has_failed_, true)) fault_ = std::move(error);
        pending().is_fatal |= is_hasty_;
        return nullptr;
    }

    QUERN_COLD std::nullptr_t fail(const char* at, std::string_view code, std::string_view message) {
        return fail({.at = at, .resume = at, .code = std::string(code), .message = std::string(message)});
    }

    // A scanner does not know its rule, so its error gets that here.
    QUERN_NOINLINE void missed_token(const char* at, const expectation& wanted) {
        if (has_failed_) pending().rule = wanted.rule;
        farthest.note(at, wanted);
    }

    // Turns the mismatch of something that had to match at `at` into an error.
    QUERN_COLD std::nullptr_t fail_expected(const char* at, const expectation& wanted) {
        if (has_failed_) return nullptr;
        farthest_failure failure = farthest;
        if (!failure.reaches(at)) (failure = {}).note(at, wanted);
        const char* const where = failure.position(at);
        return fail({.at = where, .resume = where, .rule = failure.wanted().back()->rule, .failure = failure});
    }

    // No recovery goes on after it.
    QUERN_COLD std::nullptr_t fail_limit(const char* at, std::string_view message) {
        fail(at, "limit", message);
        pending().is_fatal = true;
        return nullptr;
    }

    QUERN_COLD std::nullptr_t fail_too_deep(const char* at) { return fail_limit(at, too_deep(limits)); }

    // Hands the error to the caller, and lets the parse go on.
    [[nodiscard]] QUERN_COLD fault take_fault() {
        has_failed_ = false;
        farthest.forget();
        return std::move(pending());
    }

    // Rules that end together miss their closers at the same place, and that is one mistake.
    QUERN_COLD void add_to_report(const fault& error) {
        if (is_after_error() && error.at >= settled_from_ && error.at <= settled_to_) return;
        problems.add(severity::error, [&] { return describe(error); });
        settle(error.at, error.at);
    }
    // The last error accounts for any other in this text.
    void settle(const char* from, const char* to) {
        settled_from_ = from;
        settled_to_ = resumed_at_ = to;
        errors_when_settled_ = problems.error_count();
    }

    // Recovery has passed all the rest.
    void run_out() {
        settle(end, end);
        has_run_out = true;
    }

    void resume_at(const char* at) { resumed_at_ = at; }
    // A token that is missing on the line where reading went on was most likely in the text that was passed over.
    [[nodiscard]] bool has_just_resumed(const char* at) const {
        constexpr std::ptrdiff_t near = 16;
        return is_after_error() && resumed_at_ != nullptr && at >= resumed_at_ && at - resumed_at_ <= near &&
               std::string_view(resumed_at_, at).find_first_of("\r\n") == std::string_view::npos;
    }

    QUERN_COLD void report_mistake(const char* start, const char* stop, std::string_view message,
                                   std::string_view rule) {
        if (start == stop && has_just_resumed(start)) return;
        add_to_report({.at = start, .rule = rule, .code = "syntax", .message = std::string(message)});
        settle(start, stop);
        if (start != stop) resume_at(nullptr);
    }

    QUERN_COLD void report_quirk(const char* at, std::string_view code, std::string_view message,
                                 std::string_view rule) {
        problems.add(limits.is_strict ? severity::error : severity::warning, [&] {
            return describe({.at = at, .rule = rule, .code = std::string(code), .message = std::string(message)});
        });
    }

private:
    // False once a failed branch has taken the last error back.
    [[nodiscard]] bool is_after_error() const {
        return errors_when_settled_ != 0 && problems.error_count() == errors_when_settled_;
    }

    [[nodiscard]] diagnostic describe(const fault& error) const {
        diagnostic problem{.code = error.code, .message = error.message, .rule = std::string(error.rule)};
        const char* at = error.at;
        if (error.code.empty()) {
            const std::string found = error.stops_short ? "end of line" : name_next_token({at, end});
            problem.code = "syntax";
            problem.expected = spell(error.failure.wanted());
            problem.message = syntax_message(problem.expected, error.rule, found);
        }
        // The end of the last line that says anything is a better place than an empty line after it.
        if (at == end) {
            while (at != begin && ascii::space.contains(at[-1])) --at;
        }
        problem.offset = offset_of(at);
        return problem;
    }

    bool has_failed_ = false;
    bool is_hasty_ = false;
    // Made by the first error, because a short parse must not pay for clearing it.
    std::optional<fault> fault_;
    const char* settled_from_ = nullptr;
    const char* settled_to_ = nullptr;
    const char* resumed_at_ = nullptr;
    std::size_t errors_when_settled_ = 0;
};

}  // namespace quern::detail
