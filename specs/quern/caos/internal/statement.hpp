#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <quern/caos/internal/wording.hpp>

namespace quern::caos::detail {

// Matches tokens, one at a time, to the arguments of a statement. CAOS is prefix notation, so a stack of the commands
// that still want some is all that it takes.
class statement {
public:
    enum class outcome : std::uint8_t { taken, label, misfit, past_the_end };

    explicit statement(const command_index& commands) : commands_(&commands) {}

    void start(const entry& command) { open_.assign(1, call_to(command)); }
    void abandon() { open_.clear(); }
    [[nodiscard]] std::size_t depth() const { return open_.size(); }
    [[nodiscard]] const entry& innermost() const { return *open_.back().command; }

    // A word with no text stands for the end of the script.
    outcome take(token_kind kind, std::string_view text) {
        while (!open_.empty()) {
            call& current = open_.back();
            if (current.position == current.signature.size()) {
                open_.pop_back();
            } else if (kind_of(current.letter()) == nullptr ||
                       (current.step == phase::after_comparing && kind != token_kind::conjunction)) {
                current.advance();
            } else {
                return text.empty() ? outcome::misfit : take_argument(current, kind, text);
            }
        }
        return outcome::past_the_end;
    }

    // After a misfit.
    [[nodiscard]] std::string complaint(token_kind kind, std::string_view text) const {
        const call& current = open_.back();
        const argument_kind& argument = current.wanted();
        const std::string_view wanted = current.step == phase::in_bytes            ? "an integer from 0 to 255 or ']'"
                                        : current.step == phase::before_comparison ? "a comparison"
                                                                                   : argument.wanted;
        std::string message = "expected " + std::string(wanted) + " " + role_of(*current.command, current.position) +
                              ", found " + shown(text);
        if (kind != token_kind::word || current.step == phase::before_comparison) return message;
        if (argument.letter == '*') {
            const entry* const guess = nearest(text, current.command->subcommands, "");
            return message + hint(*commands_, guess == nullptr ? text : "", guess);
        }
        return argument.groups.empty()
                   ? message
                   : message + hint(*commands_, text, nearest(text, commands_->entries(), argument.groups));
    }

private:
    // Within an argument of several tokens.
    enum class phase : std::uint8_t { start, in_bytes, before_comparison, before_right_side, after_comparing };

    struct call {
        const entry* command;
        std::string_view signature;
        std::size_t position = 0;
        phase step = phase::start;
        char right_side = 0;

        [[nodiscard]] char letter() const { return signature[position]; }
        [[nodiscard]] const argument_kind& wanted() const {
            return *kind_of(step == phase::before_right_side ? right_side : letter());
        }
        void advance() {
            ++position;
            step = phase::start;
        }
    };

    static call call_to(const entry& command) { return {&command, signature_of(*command.command)}; }

    outcome take_argument(call& current, token_kind kind, std::string_view text) {
        const auto move_on = [&](bool fits, phase next) {
            if (fits) current.step = next;
            return fits ? outcome::taken : outcome::misfit;
        };
        const auto finish = [&](bool fits, outcome success = outcome::taken) {
            if (fits) current.advance();
            return fits ? success : outcome::misfit;
        };
        if (current.step == phase::before_comparison)
            return move_on(kind == token_kind::comparison, phase::before_right_side);
        if (current.step == phase::after_comparing) return move_on(true, phase::start);
        if (current.step == phase::in_bytes) {
            return kind == token_kind::integer ? move_on(is_byte(text), phase::in_bytes)
                                               : finish(kind == token_kind::closing_bracket);
        }
        switch (current.letter()) {
            case 'b':
                return move_on(kind == token_kind::opening_bracket, phase::in_bytes);
            case '#':
                return finish(kind == token_kind::word, outcome::label);
            case '9':
                return finish(kind == token_kind::integer);
            default:
                return take_value(current, kind, text);
        }
    }

    outcome take_value(call& current, token_kind kind, std::string_view text) {
        const argument_kind& wanted = current.wanted();
        const entry* const inner = kind == token_kind::word ? find(current, text) : nullptr;
        const bool is_number = kind == token_kind::integer || kind == token_kind::real;
        if (inner == nullptr && !(is_number ? wanted.takes_number : kind == token_kind::string && wanted.takes_string))
            return outcome::misfit;
        if (current.letter() != 'c') {
            current.advance();
        } else if (current.step == phase::start) {
            // The right side has the kind of the left, by return type; a variable may be compared with anything.
            current.right_side = inner != nullptr ? "cdcdsa"[static_cast<std::size_t>(inner->type)]
                                 : is_number      ? 'd'
                                                  : 's';
            current.step = phase::before_comparison;
        } else {
            current.step = phase::after_comparing;
        }
        if (inner != nullptr && !signature_of(*inner->command).empty()) open_.push_back(call_to(*inner));
        return outcome::taken;
    }

    const entry* find(const call& current, std::string_view word) {
        if (current.letter() == '*')
            return commands_->find(full_name_.assign(current.command->name).append(" ").append(word),
                                   current.command->type);
        const command_index::overloads& known = commands_->find(word);
        for (const char group : current.wanted().groups) {
            if (const entry* const found = known[static_cast<std::size_t>(group - '0')]) return found;
        }
        return nullptr;
    }

    // A lone `-` or `%` is zero, and a character is a signed byte.
    static bool is_byte(std::string_view number) {
        if (number.front() == '\'') return ascii::all.contains(number[1]);
        const bool is_binary = number.front() == '%';
        int value = 0;
        const auto read = std::from_chars(number.data() + (is_binary ? 1 : 0), number.data() + number.size(), value,
                                          is_binary ? 2 : 10);
        return read.ec != std::errc::result_out_of_range && value >= 0 && value <= 255;
    }

    const command_index* commands_;
    std::vector<call> open_;
    std::string full_name_;
};

}  // namespace quern::caos::detail
