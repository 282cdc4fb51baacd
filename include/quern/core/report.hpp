#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/core/compiler.hpp>
#include <quern/core/diagnostic.hpp>
#include <quern/core/excerpt.hpp>
#include <quern/core/limits.hpp>
#include <quern/core/place.hpp>

namespace quern {

/// The problems of one input. True if none of them is an error.
class report {
public:
    struct mark_type {
        std::size_t kept, errors, warnings;
    };

    report() = default;
    explicit report(const limits& bounds) : most_errors_(bounds.errors), most_warnings_(bounds.warnings) {}

    explicit operator bool() const { return errors_ == 0; }
    /// In the order of the source.
    [[nodiscard]] std::span<const diagnostic> diagnostics() const { return kept_; }
    /// These include the problems that were past the limit for keeping.
    [[nodiscard]] std::size_t error_count() const { return errors_; }
    [[nodiscard]] std::size_t warning_count() const { return warnings_; }

    /// Counts a problem, and calls `describe` for it unless it is past the limit.
    template <std::invocable Describe>
    void add(severity level, Describe&& describe) {
        if (silences_ != 0) return;
        const bool kept = level == severity::error ? errors_++ < most_errors_ : warnings_++ < most_warnings_;
        if (kept) keep(std::forward<Describe>(describe)()).severity = level;
    }

    /// Adds the problems of something that this input led to. Those that name no file are put at `offset`.
    void adopt(const report& other, std::size_t offset) {
        if (other.errors_ + other.warnings_ != 0) adopt_all(other, offset);
    }

    /// Sorts the problems, and gives each its line, column and excerpt.
    void locate_in(std::string_view source) {
        if (!kept_.empty()) locate_all(source);
    }

    [[nodiscard]] mark_type mark() const { return {kept_.size(), errors_, warnings_}; }
    void rewind(const mark_type& mark) {
        while (kept_.size() > mark.kept) kept_.pop_back();
        errors_ = mark.errors;
        warnings_ = mark.warnings;
    }

    /// Lets `amend` change the problems that were added last, from the time when there were `warnings` and no error.
    template <std::invocable<diagnostic&> Amend>
    QUERN_COLD void amend_since(std::size_t warnings, Amend amend) {
        for (std::size_t i = std::min(warnings, most_warnings_); i < kept_.size(); ++i) amend(kept_[i]);
    }

    /// The same for the last ones that have no line yet.
    template <std::invocable<diagnostic&> Amend>
    void amend_unplaced(Amend amend) {
        for (std::size_t i = kept_.size(); i > 0 && kept_[i - 1].line == 0; --i) amend(kept_[i - 1]);
    }

    /// While any reason holds, nothing is added. Each is one bit.
    void silence(std::uint8_t reason, bool holds) {
        silences_ = static_cast<std::uint8_t>(holds ? silences_ | reason : silences_ & ~reason);
    }

private:
    // Growing the vector is ten kilobytes of code, which every user compiles.
    QUERN_NOINLINE diagnostic& keep(diagnostic&& problem) { return kept_.emplace_back(std::move(problem)); }

    QUERN_COLD void adopt_all(const report& other, std::size_t offset) {
        const mark_type before = mark();
        for (diagnostic problem : other.kept_) {
            if (problem.file.empty()) problem.offset = offset;
            add(problem.severity, [&] { return std::move(problem); });
        }
        errors_ = before.errors + other.errors_;
        warnings_ = before.warnings + other.warnings_;
    }

    QUERN_COLD void locate_all(std::string_view source) {
        sort();
        line_counter lines(source);
        for (diagnostic& problem : kept_) {
            if (!problem.file.empty()) continue;
            const position where = lines.at(problem.offset);
            problem.line = where.line;
            problem.column = where.column;
            detail::add_excerpt(problem, source);
        }
    }

    // They come nearly in order. std::stable_sort, or swapping diagnostics, would add to every user's compile time.
    void sort() {
        std::vector<diagnostic> found = std::move(kept_);
        kept_.clear();
        std::vector<std::size_t> order(found.size());
        for (std::size_t next = 0; next < found.size(); ++next) {
            std::size_t place = next;
            for (; place > 0 && comes_before(found[next], found[order[place - 1]]); --place)
                order[place] = order[place - 1];
            order[place] = next;
        }
        for (const std::size_t index : order) keep(std::move(found[index]));
    }

    static bool comes_before(const diagnostic& a, const diagnostic& b) {
        return a.offset < b.offset && a.file.empty() && b.file.empty();
    }

    std::vector<diagnostic> kept_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    std::uint8_t silences_ = 0;
    std::size_t most_errors_ = limits{}.errors;
    std::size_t most_warnings_ = limits{}.warnings;
};

namespace detail {

// A report on an input that was not read at all.
QUERN_COLD inline report refusal(std::string_view code, std::string message) {
    report problems;
    problems.add(severity::error, [&] { return diagnostic{.code = std::string(code), .message = std::move(message)}; });
    return problems;
}

QUERN_COLD inline std::string too_deep(const limits& bounds, const char* what = "nesting is deeper") {
    return what + (" than the limit of " + std::to_string(bounds.nesting));
}

QUERN_COLD inline report too_large(const limits& bounds) {
    return refusal("limit",
                   "the input is larger than the limit of " + std::to_string(bounds.document_bytes) + " bytes");
}

}  // namespace detail
}  // namespace quern
