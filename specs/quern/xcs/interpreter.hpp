#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <quern/core/nearest.hpp>
#include <quern/parser.hpp>
#include <quern/xcs/command.hpp>
#include <quern/xcs/internal/evaluator.hpp>
#include <quern/xcs/script.hpp>
#include <quern/xcs/variables.hpp>

namespace quern::xcs {

/// Runs XCS: it holds the variables, and passes commands to the host. Use it from one thread at a time.
///
///     quern::xcs::interpreter console;
///     console.bind("gamma", gamma, {.help = "Brightness", .least = 0.5, .most = 3});
///     console.on("spawn kind count", "Adds monsters", [&](std::string_view kind, std::optional<int> count) {});
///     const quern::report problems = console.run("gamma = 1.2; spawn ogre 3");
class interpreter {
public:
    explicit interpreter(const run_limits& bounds = {}) : bounds_(bounds) {}
    // Commands refer to it.
    interpreter(const interpreter&) = delete;
    interpreter& operator=(const interpreter&) = delete;
    ~interpreter() = default;

    /// After a syntax error nothing is run, and after any other error nothing more. A command may call this too. The
    /// problems are said to be in `file`, if that is given.
    [[nodiscard]] report run(std::string_view text, std::string_view file = {}) {
        copied_bytes_ = depth_ == 0 ? 0 : copied_bytes_ + text.size();
        if (copied_bytes_ > bounds_.copied_bytes) return detail::refusal("limit", detail::too_much_copied(bounds_));
        if (depth_ > bounds_.nested_runs) {
            return detail::refusal(
                "limit", "scripts run each other deeper than the limit of " + std::to_string(bounds_.nested_runs));
        }
        const running level(*this, text.size());
        const result<list<statement>>& parsed = level.mine.reader.parse(text);
        report problems = parsed;
        variables_.reserve(static_cast<std::size_t>(std::ranges::count_if(*parsed, &statement::is_assignment)));
        constexpr std::size_t lead = 8;
        for (std::size_t next = 0; next < parsed->size() && problems; ++next) {
            if (next + lead < parsed->size()) variables_.prefetch((*parsed)[next + lead].name);
            execute((*parsed)[next], text, level.mine.values, problems);
        }
        problems.locate_in(text);
        problems.amend_since(0, [file](diagnostic& one) { one.file = one.file.empty() ? file : one.file; });
        return problems;
    }

    /// Adds or replaces a command. `signature` is its name, and then any names for its parameters. Those may be of any
    /// `value_type`, a `std::string_view`, optional, or `arguments`. The function may return a `report`.
    template <typed_function Function>
    void on(std::string_view signature, std::string help, Function function) {
        const auto added = std::make_shared<const detail::command>(signature, std::move(help), std::move(function));
        commands_[added->name()] = added;
    }
    template <typed_function Function>
    void on(std::string_view signature, Function function) {
        on(signature, {}, std::move(function));
    }

    /// Takes every other command. Without it, those are errors.
    template <std::invocable<std::string_view, arguments> Function>
    void on_other(Function function) {
        on_other_ = std::make_shared<const catch_all>(
            [function = std::move(function)](std::string_view name, arguments given) mutable {
                return detail::problems_of(function, name, given);
            });
    }

    /// Adds the command `exec NAME`, which runs the text that `load` gives for the name.
    void allow_exec(std::function<result<std::string>(std::string_view name)> load) {
        on("exec script", "Runs a script", [this, load = std::move(load)](std::string_view name) -> report {
            const result<std::string> text = load(name);
            if (!text) return text;
            return run(*text, name);
        });
    }

    /// From now on the variable is `object`, whose present value is its default. A value that the variable already has
    /// is given to the object, or else reported. Call `remove` before the object dies, unless the interpreter dies
    /// first.
    template <value_type T>
    report bind(std::string_view name, T& object, std::type_identity_t<setting<T>> how = {}) {
        const bool is_new = variables_.find(name) == nullptr;
        variable& target = variables_.find_or_add(name);
        variant earlier = target.value();
        target.default_ = std::make_unique<variant>(object);
        target.binding_ = std::make_shared<detail::binding_to<T>>(object, std::move(how));
        return is_new ? report{} : target.assign(earlier);
    }

    /// Removes a command, and unbinds a variable, which keeps its value.
    void remove(std::string_view name) {
        if (const auto found = commands_.find(name); found != commands_.end()) commands_.erase(found);
        if (variables_.find(name) == nullptr) return;
        variable& target = variables_.find_or_add(name);
        static_cast<void>(target.value());
        target.binding_.reset();
    }

    /// As an assignment would. It fails only for a bound variable.
    report set(std::string_view name, variant value) {
        const bool is_new = variables_.find(name) == nullptr;
        variable& target = variables_.find_or_add(name);
        if (is_new) target.default_ = std::make_unique<variant>(value);
        return target.assign(value);
    }

    /// An error if there is no such variable, or it does not convert.
    template <value_type T = variant>
    [[nodiscard]] result<T> get(std::string_view name) const {
        const variable* const found = variables_.find(name);
        if (found == nullptr) return result<T>(detail::refusal("unknown-variable", variables_.why_missing(name)));
        if (std::optional<T> value = found->value().as<T>()) return result<T>::of(std::move(*value));
        return result<T>(detail::refusal("conversion", detail::misfit<T>(name, found->value())));
    }

    /// `fallback` in both of those cases.
    template <value_type T>
    [[nodiscard]] T get_or(std::string_view name, T fallback) const {
        const variable* const found = variables_.find(name);
        return found == nullptr ? fallback : found->value().as<T>().value_or(std::move(fallback));
    }
    [[nodiscard]] std::string get_or(std::string_view name, const char* fallback) const {
        return get_or(name, std::string(fallback));
    }

    [[nodiscard]] const variable_table& variables() const { return variables_; }
    [[nodiscard]] const run_limits& limits() const { return bounds_; }

    /// Sorted.
    [[nodiscard]] std::vector<std::string_view> command_names() const {
        std::vector<std::string_view> names;
        names.reserve(commands_.size());
        for (const auto& entry : commands_) names.emplace_back(entry.first);
        return names;
    }

    /// Lines on each command and then each variable whose name starts with `prefix`.
    [[nodiscard]] std::string help(std::string_view prefix = {}) const {
        std::string text;
        for (const auto& [name, known] : commands_) text += name.starts_with(prefix) ? known->help() : "";
        for (const variable& known : variables_) text += known.name().starts_with(prefix) ? known.help() : "";
        return text;
    }

private:
    using catch_all = std::function<report(std::string_view, arguments)>;

    // The memory of one level of nested runs, which is kept for the next.
    struct frame {
        parser<script> reader;
        std::vector<variant> values{};
    };

    struct running {
        running(interpreter& owner, std::size_t script_bytes)
            : owner(owner), mine(owner.next_frame()), is_large(script_bytes > std::size_t{1} << 16U) {
            ++owner.depth_;
        }
        running(const running&) = delete;
        running& operator=(const running&) = delete;
        ~running() {
            --owner.depth_;
            if (is_large) mine = {parser<script>(owner.bounds_.parsing)};
        }

        interpreter& owner;
        frame& mine;
        bool is_large;
    };

    frame& next_frame() {
        if (frames_.size() == depth_) frames_.push_back({parser<script>(bounds_.parsing)});
        return frames_[depth_];
    }

    void execute(const statement& next, std::string_view text, std::vector<variant>& values, report& problems) {
        const auto offset_of = [text](std::string_view part) {
            return static_cast<std::size_t>(part.data() - text.data());
        };
        const auto look_up = [this](std::string_view name) {
            const variable* const found = variables_.find(name);
            return found == nullptr ? nullptr : &found->value();
        };
        detail::evaluator terms(look_up, bounds_, copied_bytes_);
        if (values.size() < next.terms.size()) values.resize(next.terms.size());
        for (std::size_t i = 0; i < next.terms.size(); ++i) {
            if (terms.evaluate(next.terms[i], values[i])) continue;
            const auto& [code, message, missing] = terms.error();
            if (missing.empty()) return problems.adopt(detail::refusal(code, message), next.terms[i].place.offset);
            return problems.adopt(detail::refusal(code, variables_.why_missing(missing)), offset_of(missing) - 1);
        }
        if (next.is_assignment) {
            variable& target = variables_.find_or_add(next.name);
            target.is_set_indirectly_ |= depth_ > 1;
            return problems.adopt(target.assign(values.front()), next.terms.front().place.offset);
        }
        const detail::command_outcome outcome = dispatch(next.name, std::span(values).first(next.terms.size()));
        problems.adopt(outcome.problems,
                       outcome.culprit ? next.terms[*outcome.culprit].place.offset : offset_of(next.name));
    }

    // Each function is held while it runs, as it may replace itself.
    detail::command_outcome dispatch(std::string_view name, std::span<variant> given) const {
        if (const auto found = commands_.find(name); found != commands_.end())
            return std::shared_ptr(found->second)->run(given);
        if (on_other_) return {(*std::shared_ptr(on_other_))(name, given)};
        nearest_name guess(name);
        for (const auto& entry : commands_) guess.offer(entry.first);
        const std::string hint = variables_.find(name) != nullptr ? "; a variable is set with '='" : guess.hint();
        return {detail::refusal("unknown-command", "there is no command " + detail::quoted_briefly(name) + hint)};
    }

    run_limits bounds_;
    variable_table variables_;
    std::map<std::string, std::shared_ptr<const detail::command>, std::less<>> commands_;
    std::shared_ptr<const catch_all> on_other_;
    std::deque<frame> frames_;
    std::size_t depth_ = 0;
    std::size_t copied_bytes_ = 0;
};

}  // namespace quern::xcs
