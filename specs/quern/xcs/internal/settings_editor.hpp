#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <quern/derive/edit.hpp>
#include <quern/xcs/interpreter.hpp>
#include <quern/xcs/tokens.hpp>

namespace quern::xcs::detail {

// Replaces a value a token at a time, which keeps the comments and the line breaks inside it.
inline void respell(edits& changes, std::string_view source, std::string_view old_value, std::string_view new_value) {
    const result<list<std::string_view>> old_tokens = parse<fragment_of<tokens>>(old_value);
    const result<list<std::string_view>> new_tokens = parse<fragment_of<tokens>>(new_value);
    const auto pad = [&](const char* neighbour) {
        const auto offset = static_cast<std::size_t>(neighbour - source.data());
        return offset < source.size() && syntax::word_bytes.contains(*neighbour) ? " " : "";
    };
    if (old_value.find_first_of("/\r\n") == std::string_view::npos)
        return changes.replace(old_value, std::string(new_value) + pad(old_value.data() + old_value.size()));

    // The last tokens pair off, so that a closing brace stays on its line.
    const std::size_t paired = std::min(old_tokens->size(), new_tokens->size()) - 1;
    for (std::size_t i = 0; i < old_tokens->size(); ++i) {
        const std::string_view old_token = (*old_tokens)[i];
        const bool is_last = i + 1 == old_tokens->size();
        std::string text(
            i < paired ? (*new_tokens)[i]
            : is_last  ? new_value.substr(static_cast<std::size_t>((*new_tokens)[paired].data() - new_value.data()))
                       : "");
        const bool touches_next = !is_last && (*old_tokens)[i + 1].data() == old_token.data() + old_token.size();
        if (!text.empty() && syntax::word_bytes.contains(text.back()))
            text += touches_next ? " " : pad(old_token.data() + old_token.size());
        changes.replace(old_token, std::move(text));
    }
}

// Follows a script as a newly started host would run it, and changes each last assignment that would not give the
// variable its present value.
class settings_editor {
public:
    using filter = std::function<bool(const variable&)>;

    settings_editor(std::string_view source, const interpreter& console, filter is_saved)
        : source_(source), console_(console), is_saved_(std::move(is_saved)), changes_(source) {}

    result<std::string> edit(std::span<const statement> statements) && {
        for (const statement& one : statements) {
            if (one.is_assignment) assigned_[one.name].last = &one;
            if (!one.is_assignment && one.name == "exec") last_exec_ = &one;
        }
        for (const statement& one : statements) {
            if (one.is_assignment) follow(one);
            if (!one.is_assignment && one.name == "exec") ++execs_passed_;
        }
        std::string added;
        for (const variable& known : console_.variables()) {
            if (is_saved_(known) && !is_settled(known)) added += assignment_of(known);
        }
        if (!problems_) return result<std::string>(problems_);
        if (!added.empty() && !statements.empty()) close(statements.back());
        result<std::string> text = changes_.apply();
        const bool is_in_line = text->size() > (text->starts_with(byte_order_mark) ? byte_order_mark.size() : 0) &&
                                !ascii::line_break.contains(text->back());
        if (!added.empty()) text->append(is_in_line ? line_break_ : "").append(added);
        return text;
    }

private:
    struct history {
        const statement* last = nullptr;
        // Nothing while it cannot be told.
        std::optional<variant> value;
        bool is_reached = false;
        std::size_t execs_before = 0;
    };

    const variant* value_when_loaded(std::string_view name) const {
        const variable* const live = console_.variables().find(name);
        const auto found = assigned_.find(name);
        const bool is_assigned = found != assigned_.end() && found->second.is_reached;
        if (live != nullptr && live->is_set_indirectly() &&
            execs_passed_ != (is_assigned ? found->second.execs_before : 0))
            return nullptr;
        if (is_assigned) return found->second.value ? &*found->second.value : nullptr;
        return live == nullptr ? nullptr : live->default_value();
    }

    void follow(const statement& assignment) {
        const term& written = assignment.terms.front();
        const variable* const live = console_.variables().find(assignment.name);
        evaluator terms([this](std::string_view name) { return value_when_loaded(name); }, console_.limits(), copied_);
        std::optional<variant> loaded;
        if (variant value; terms.evaluate(written, value)) loaded = live != nullptr ? live->as_stored(value) : value;

        history& known = assigned_[assignment.name];
        if (known.last == &assignment && live != nullptr && is_saved_(*live) && loaded != live->value()) {
            const std::string text = spelling_of(*live);
            if (!text.empty()) respell(changes_, source_, written.place.in(source_), text);
            loaded = live->value();
        }
        known = {known.last, std::move(loaded), true, execs_passed_};
    }

    // A script that is run later may set it again.
    [[nodiscard]] bool is_settled(const variable& known) const {
        const auto found = assigned_.find(known.name());
        return found != assigned_.end() &&
               (!known.is_set_indirectly() || last_exec_ == nullptr || last_exec_ <= found->second.last);
    }

    std::string assignment_of(const variable& known) {
        const std::string start = std::string(known.name()) + " = ";
        const std::string trial = start + '0';
        const result<list<statement>> parsed = parse<script>(trial);
        if (!parsed || parsed->size() != 1 || parsed->front().name != known.name())
            refuse(known, "its name is no XCS name");
        return start + spelling_of(known) + ';' + line_break_;
    }

    std::string spelling_of(const variable& known) {
        result<std::string> text = known.value().spelling();
        if (!text) refuse(known, text.diagnostics().front().message);
        return std::move(*text);
    }

    void refuse(const variable& known, const std::string& why) {
        problems_.adopt(refusal("unwritable", "cannot save " + quoted_briefly(known.name()) + ": " + why), 0);
    }

    // The last statement may lack its `;`.
    void close(const statement& last) {
        const std::string_view tail = last.terms.empty() ? last.name : last.terms.back().place.in(source_);
        const std::string_view rest(tail.data() + tail.size(), source_.data() + source_.size());
        if (parse<fragment_of<tokens>>(rest)->empty()) changes_.insert_after(tail, ";");
    }

    std::string_view source_;
    const interpreter& console_;
    filter is_saved_;
    edits changes_;
    const char* line_break_ = source_.contains("\r\n")                            ? "\r\n"
                              : !source_.contains('\n') && source_.contains('\r') ? "\r"
                                                                                  : "\n";
    std::unordered_map<std::string_view, history> assigned_;
    const statement* last_exec_ = nullptr;
    std::size_t execs_passed_ = 0;
    std::size_t copied_ = 0;
    report problems_;
};

}  // namespace quern::xcs::detail
