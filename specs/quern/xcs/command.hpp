#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <quern/core/report.hpp>
#include <quern/core/split.hpp>
#include <quern/xcs/internal/wording.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs {

/// As a command's last parameter: all the arguments that are left.
using arguments = std::span<const variant>;

/// For a command to return. The script stops, with this error at the command.
[[nodiscard]] inline report failure(std::string message) {
    return detail::refusal("command-failed", std::move(message));
}

/// A function or a lambda whose parameters have stated types.
template <class T>
concept typed_function = requires(T function) { std::function(function); };

namespace detail {

// A command's function returns nothing, or its problems.
template <class Function, class... Values>
report problems_of(Function& function, Values&&... values) {
    using returned = std::invoke_result_t<Function&, Values...>;
    static_assert(std::is_void_v<returned> || std::convertible_to<returned, report>,
                  "quern: an XCS command returns nothing, or a quern::report");
    if constexpr (std::is_void_v<returned>) {
        function(std::forward<Values>(values)...);
        return {};
    } else {
        return function(std::forward<Values>(values)...);
    }
}

enum class need : std::uint8_t { required, optional, rest };

// Each takes its value from the first of the arguments that are left.
template <class T>
struct parameter {
    static_assert(value_type<T>, "quern: no XCS value converts to this parameter's type");
    using type = T;
    static constexpr need use = need::required;
    T value{};

    bool take(std::span<variant> left) { return left.front().convert_to(value); }
    T&& get() { return std::move(value); }
};

template <>
struct parameter<variant> {
    using type = variant;
    static constexpr need use = need::required;
    const variant* value = nullptr;

    bool take(std::span<variant> left) { return (value = left.data()) != nullptr; }
    [[nodiscard]] const variant& get() const { return *value; }
};

template <>
struct parameter<std::string_view> {
    using type = std::string;
    static constexpr need use = need::required;
    std::string_view value;

    // The argument becomes its own text, in memory that it keeps from one call to the next.
    bool take(std::span<variant> left) {
        variant& given = left.front();
        if (given.kind() != tree::kind::string) {
            const variant original = given;
            if (!original.append_to(given.set_text())) return given = original, false;
        }
        value = given.text();
        return true;
    }
    [[nodiscard]] std::string_view get() const { return value; }
};

template <class T>
struct parameter<std::optional<T>> : parameter<T> {
    static constexpr need use = need::optional;
    bool is_given = false;

    bool take(std::span<variant> left) { return left.empty() || (is_given = parameter<T>::take(left)); }
    std::optional<T> get() { return is_given ? std::optional<T>(parameter<T>::get()) : std::nullopt; }
};

template <>
struct parameter<arguments> {
    using type = variant;
    static constexpr need use = need::rest;
    arguments value;

    bool take(std::span<variant> left) { return value = left, true; }
    [[nodiscard]] arguments get() const { return value; }
};

struct command_outcome {
    report problems;
    // The argument at fault.
    std::optional<std::size_t> culprit{};
};

// A function of the host's, behind the checks that its parameters call for.
class command {
public:
    // `signature` is the name, and then any names of parameters.
    template <typed_function Function>
    command(std::string_view signature, std::string help, Function function) : help_(std::move(help)) {
        for (std::string_view word; !(word = quern::detail::take_word(signature)).empty();) words_.emplace_back(word);
        adapt(std::function(std::move(function)));
    }

    [[nodiscard]] const std::string& name() const { return words_.front(); }
    [[nodiscard]] std::string help() const { return usage_ + (help_.empty() ? "" : "\n    ") + help_ + '\n'; }
    [[nodiscard]] command_outcome run(std::span<variant> given) const { return run_(*this, given); }

private:
    template <class Returned, class... Declared>
    void adapt(std::function<Returned(Declared...)> function) {
        adapt<parameter<std::remove_cvref_t<Declared>>...>(std::move(function), std::index_sequence_for<Declared...>{});
    }

    template <class... Parameters, std::size_t... Index>
    void adapt(auto function, std::index_sequence<Index...> /*indices*/) {
        constexpr std::size_t least = (std::size_t{Parameters::use == need::required} + ... + 0);
        constexpr std::size_t rests = (std::size_t{Parameters::use == need::rest} + ... + 0);
        static_assert(((Parameters::use == need::required ? Index < least
                        : Parameters::use == need::rest   ? Index + 1 == sizeof...(Index)
                                                          : true) &&
                       ...),
                      "quern: an XCS command's optional parameters follow the others, and xcs::arguments comes last");
        words_.resize(1 + sizeof...(Index));
        usage_ = name();
        (add_usage(words_[1 + Index], type_name<typename Parameters::type>(), Parameters::use), ...);
        run_ = [function = std::move(function)](const command& self, std::span<variant> given) -> command_outcome {
            if (given.size() + 1 <= least) return self.refuse("an argument is missing", std::nullopt);
            if (rests == 0 && given.size() > sizeof...(Index))
                return self.refuse("this argument is one too many", sizeof...(Index));
            [[maybe_unused]] std::tuple<Parameters...> taken;
            command_outcome refused;
            if (!(self.take(std::get<Index>(taken), given, Index, refused) && ...)) return refused;
            return {problems_of(function, std::get<Index>(taken).get()...)};
        };
    }

    template <class Parameter>
    bool take(Parameter& wanted, std::span<variant> given, std::size_t index, command_outcome& refused) const {
        if (wanted.take(given.subspan(std::min(index, given.size())))) return true;
        refused = refuse(misfit<typename Parameter::type>(words_[1 + index], given[index]), index);
        return false;
    }

    [[nodiscard]] command_outcome refuse(const std::string& why, std::optional<std::size_t> culprit) const {
        return {refusal("usage", why + "; usage: " + usage_), culprit};
    }

    void add_usage(const std::string& parameter_name, const std::string& type, need use) {
        const std::string inside = (parameter_name.empty() ? "" : parameter_name + ": ") + type;
        usage_ += use == need::required ? " <" + inside + '>' : " [" + inside + (use == need::rest ? "...]" : "]");
    }

    std::vector<std::string> words_;
    std::string usage_;
    std::string help_;
    std::function<command_outcome(const command&, std::span<variant>)> run_;
};

}  // namespace detail
}  // namespace quern::xcs
