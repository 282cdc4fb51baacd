#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include <quern/caos/internal/blocks.hpp>
#include <quern/caos/internal/statement.hpp>
#include <quern/caos/tokens.hpp>

namespace quern::caos {
namespace detail {

class script_checker {
public:
    script_checker(std::string_view source, const command_index& commands, const limits& bounds)
        : source_(source), commands_(&commands), bounds_(bounds), problems_(bounds), statement_(commands) {}

    void take(const token& next) {
        if (is_stopped_) return;
        const std::string_view text = next.text;
        if (next.kind == token_kind::word && is_section_word(text)) return start_section(text);
        if (is_lost_ && !may_resume_at(next.kind, text)) return doubt_labels(text);
        is_lost_ = false;
        switch (statement_.take(next.kind, text)) {
            case statement::outcome::past_the_end:
                start_statement(next.kind, text);
                break;
            case statement::outcome::label:
                take_label(text);
                break;
            case statement::outcome::misfit:
                refuse_argument(next.kind, text);
                break;
            case statement::outcome::taken:
                break;
        }
        if (statement_.depth() > bounds_.nesting || script_.open.depth() > bounds_.nesting) {
            error(text, "limit", [&] { return quern::detail::too_deep(bounds_); });
            is_stopped_ = true;
        }
    }

    report finish() && {
        if (!is_stopped_) end_script(source_.substr(source_.size()));
        problems_.locate_in(source_);
        return std::move(problems_);
    }

private:
    struct script {
        blocks open;
        std::unordered_set<std::string_view> labels;
        std::unordered_set<std::string_view> passed_over;
        std::vector<std::string_view> jumps;
        // A mistake has hidden a SUBR's label.
        bool may_lack_labels = false;
    };

    // `scrp` is not in the table.
    static const entry& event_heading() {
        static const command heading{.name = "SCRP", .signature = "9999", .arguments = "family genus species event"};
        static const entry made{"SCRP", return_type::nothing, &heading};
        return made;
    }

    static bool is_section_word(std::string_view word) {
        constexpr std::array<std::string_view, 4> words = {"scrp", "endm", "rscr", "iscr"};
        return word.size() == 4 &&
               std::ranges::any_of(words, [&](std::string_view one) { return ascii::same_in_any_case(one, word); });
    }

    void error(std::string_view at, const char* code, std::invocable auto message) {
        problems_.add(severity::error, [&] {
            return diagnostic{
                .code = code, .message = message(), .offset = static_cast<std::size_t>(at.data() - source_.data())};
        });
    }

    void start_section(std::string_view word) {
        const bool is_end = ascii::same_in_any_case(word, "endm");
        if (is_in_event_script_ && !is_end) {
            error(word, "unclosed", [&] { return "SCRP is not closed by ENDM before this " + shown(word); });
            statement_.abandon();
            script_.open = {};
        }
        end_script(word.substr(0, 0));
        is_in_event_script_ = ascii::same_in_any_case(word, "scrp");
        if (is_in_event_script_) statement_.start(event_heading());
    }

    void end_script(std::string_view end) {
        if (statement_.take(token_kind::word, end) == statement::outcome::misfit) {
            refuse_argument(token_kind::word, end);
        } else if (script_.open.depth() != 0) {
            error(end, "unclosed", [&] { return script_.open.unclosed(); });
        }
        for (const std::string_view label : script_.jumps) {
            if (script_.may_lack_labels || script_.labels.contains(label) || script_.passed_over.contains(label))
                continue;
            error(label, "undefined-label", [&] { return "no SUBR in this script defines " + shown(label); });
        }
        script_ = {};
        is_lost_ = false;
    }

    void start_statement(token_kind kind, std::string_view text) {
        if (const entry* const found =
                kind == token_kind::word ? commands_->find(text, return_type::nothing) : nullptr) {
            if (const auto problem = script_.open.follow(*found)) error(text, "block", [&] { return *problem; });
            return statement_.start(*found);
        }
        // Guessing takes a pass over the table, so it ends when errors are only counted.
        const bool guesses = kind == token_kind::word && problems_.error_count() < bounds_.errors &&
                             commands_->find(text) == command_index::overloads{};
        const entry* const guess = guesses ? nearest(text, commands_->entries(), "0") : nullptr;
        // If that is what was meant, the rest of its block is no mistake.
        if (guess != nullptr) static_cast<void>(script_.open.follow(*guess));
        lose_track(kind, text,
                   [&] { return "expected a command, found " + shown(text) + hint(*commands_, text, guess); });
    }

    void take_label(std::string_view label) {
        if (!defines_label()) return script_.jumps.push_back(label);
        if (!script_.labels.insert(label).second)
            error(label, "repeated-label", [&] { return shown(label) + " is already defined in this script"; });
    }

    [[nodiscard]] bool defines_label() const {
        return statement_.innermost().command->control_flow == static_cast<int>(control_flow::subr);
    }

    void refuse_argument(token_kind kind, std::string_view text) {
        script_.may_lack_labels |= defines_label();
        lose_track(kind, text, [&] { return statement_.complaint(kind, text); });
        // An argument is missing, and this is the next statement.
        if (kind != token_kind::word || commands_->find(text, return_type::nothing) == nullptr ||
            !may_resume_at(kind, text))
            return;
        is_lost_ = false;
        start_statement(kind, text);
    }

    void lose_track(token_kind kind, std::string_view text, std::invocable auto complaint) {
        const std::string_view flaw = flaw_of(kind);
        error(text, "syntax", [&] { return flaw.empty() ? complaint() : std::string(flaw); });
        statement_.abandon();
        doubt_labels(text);
        is_lost_ = true;
    }

    // A word that is passed over may be the label of a misspelt SUBR.
    void doubt_labels(std::string_view passed) { script_.passed_over.insert(passed); }

    // At a word of control flow, or at one that starts a line and cannot be an argument that runs on.
    [[nodiscard]] bool may_resume_at(token_kind kind, std::string_view text) const {
        if (kind != token_kind::word) return false;
        const command_index::overloads& known = commands_->find(text);
        if (known.front() != nullptr && known.front()->command->control_flow != 0) return true;
        const std::size_t before = std::string_view(source_.data(), text.data()).find_last_not_of(" \t");
        return ascii::line_break.contains(source_[before]) &&
               (known.front() != nullptr || known == command_index::overloads{});
    }

    std::string_view source_;
    const command_index* commands_;
    limits bounds_;
    report problems_;
    statement statement_;
    script script_;
    bool is_in_event_script_ = false;
    // Tokens are passed over until a statement surely starts.
    bool is_lost_ = false;
    bool is_stopped_ = false;
};

}  // namespace detail

/// The mistakes in a CAOS file or in the body of one script, by the commands of a table. It goes on after each.
///
///     const quern::report problems = quern::caos::check_script(text, quern::caos::command_index(*table));
[[nodiscard]] inline report check_script(std::string_view text, const command_index& commands,
                                         const limits& bounds = {}) {
    detail::script_checker checker(text, commands, bounds);
    report unread = for_each_record<tokens>(text, [&](const token& next) { checker.take(next); }, bounds);
    return unread ? std::move(checker).finish() : std::move(unread);
}

}  // namespace quern::caos
