#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <quern/core/result.hpp>
#include <quern/tree/value.hpp>

namespace quern::tree {

/// Where `part` is in `root`, such as `users[0].id`. It is empty for the root, or for what is not in it.
[[nodiscard]] inline std::string path_to(value root, value part) {
    const cell* const wanted = part.cells().data();
    const auto holds = [wanted](value one) {
        return !std::less()(wanted, one.cells().data()) && std::less()(wanted, one.cells().front().next());
    };
    std::string path;
    for (value at = root, before; at.cells().data() != before.cells().data();) {
        before = at;
        std::size_t index = 0;
        for (const value item : before.items()) {
            if (holds(item)) path += '[' + std::to_string(index) + ']', at = item;
            ++index;
        }
        for (const member& one : before.members()) {
            if (holds(one.value)) path += (path.empty() ? "" : ".") + one.key.decoded(), at = one.value;
        }
    }
    return path;
}

/// Look-ups that end in a value of the wanted type, or else in an error that names the path.
///
///     const quern::result<int> id = quern::tree::checked(*parsed)["users"][0]["id"].as<int>();
///     // "users[0].id: expected an integer from -2147483648 to 2147483647, found a string"
class checked {
public:
    explicit checked(value root) : root_(root), at_(root) {}

    [[nodiscard]] checked operator[](std::string_view key) const {
        if (const value found = at_[key]; found.exists()) return moved_to(found);
        if (at_.kind() != kind::map && at_.kind() != kind::call) return failed(expected("a map"));
        return failed("there is no member '" + std::string(key) + "'");
    }

    [[nodiscard]] checked operator[](std::size_t index) const {
        if (const value found = at_[index]; found.exists()) return moved_to(found);
        if (at_.kind() < kind::list || at_.kind() == kind::map) return failed(expected("a list"));
        return failed("there is no item " + std::to_string(index) + " among " + std::to_string(at_.size()));
    }

    /// `T` is any that `value::get` takes, or `value` itself.
    template <class T>
    [[nodiscard]] result<T> as() const {
        if constexpr (std::same_as<T, value>) {
            if (problem_.empty()) return result<T>::of(at_);
        } else if (std::optional<T> held = at_.get<T>(); held && problem_.empty()) {
            return result<T>::of(std::move(*held));
        }
        return result<T>(quern::detail::refusal("access", failed(expected(name_of<T>())).problem_));
    }

private:
    template <class T>
    static std::string name_of() {
        if constexpr (std::integral<T> && !std::same_as<T, bool>) {
            return "an integer from " + std::to_string(std::numeric_limits<T>::min()) + " to " +
                   std::to_string(std::numeric_limits<T>::max());
        } else {
            return std::same_as<T, bool> ? "a boolean" : std::same_as<T, double> ? "a number" : "a string";
        }
    }

    [[nodiscard]] std::string expected(const std::string& wanted) const {
        const std::optional<std::int64_t> number = at_.get<std::int64_t>();
        return "expected " + wanted + ", found " +
               (number ? std::to_string(*number) : std::string(to_string(at_.kind())));
    }

    [[nodiscard]] checked moved_to(value found) const {
        checked next = *this;
        next.at_ = found;
        return next;
    }

    // The first failure stays.
    [[nodiscard]] checked failed(const std::string& problem) const {
        checked next = *this;
        if (!problem_.empty()) return next;
        const std::string path = path_to(root_, at_);
        next.problem_ = path.empty() ? problem : path + ": " + problem;
        return next;
    }

    value root_;
    value at_;
    std::string problem_;
};

}  // namespace quern::tree
