#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <quern/core/any_case.hpp>
#include <quern/derive/number_text.hpp>
#include <quern/derive/write.hpp>
#include <quern/tree/node.hpp>
#include <quern/xcs/syntax.hpp>

namespace quern::xcs {

class variant;

namespace detail {

template <class T>
inline constexpr bool is_value = std::is_arithmetic_v<T> || std::same_as<T, std::string> || std::same_as<T, variant>;
template <>
inline constexpr bool is_value<char> = false;
template <class T>
inline constexpr bool is_value<std::vector<T>> = is_value<T>;
template <class T, std::size_t Size>
inline constexpr bool is_value<std::array<T, Size>> = is_value<T>;

struct lone_number {
    static constexpr auto grammar = rule<"number", numeric>(integer_or_real<>);
};

struct literal {
    static constexpr auto grammar = rule<"value", tree::value>(syntax::between_tokens[syntax::part]);
};

}  // namespace detail

/// What a variant converts to and from: a boolean, a number, a `std::string`, or a vector or an array of these.
template <class T>
concept value_type = detail::is_value<T>;

template <class T>
concept list_type = value_type<T> && std::ranges::range<T> && !std::same_as<T, std::string>;

/// An integer, a real, a boolean, a string, or a list of variants. It owns its contents, and starts as an empty string.
///
///     const std::optional<int> twelve = quern::xcs::variant("12").as<int>();  // "12x" and 2.5 give nothing
class variant {
public:
    variant() = default;
    template <value_type T>
    variant(const T& value) {
        set(value);
    }
    variant(std::string_view text) : text_(text) {}
    variant(const char* text) : text_(text) {}
    variant(std::vector<variant>&& items) : kind_(tree::kind::list), items_(std::move(items)) {}

    [[nodiscard]] tree::kind kind() const { return kind_; }
    /// Each is empty for any other kind.
    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] std::span<const variant> items() const { return items_; }

    /// Nothing if the conversion would lose meaning.
    template <value_type T>
    [[nodiscard]] std::optional<T> as() const {
        T value{};
        return convert_to(value) ? std::optional<T>(std::move(value)) : std::nullopt;
    }

    /// As a script would write it. It is an error if there is a real that is not finite.
    [[nodiscard]] result<std::string> spelling() const {
        result<std::string> text = write<fragment_of<detail::literal>>(to_node().flatten());
        if (text) text->pop_back();
        return text;
    }

    /// 1 is not 1.0.
    friend bool operator==(const variant&, const variant&) = default;

    // The rest keep the memory that a string has, for callers that must not allocate.

    template <value_type T>
    void set(const T& value) {
        if constexpr (std::same_as<T, variant>) {
            *this = value;
        } else if constexpr (std::same_as<T, std::string>) {
            set_text() = value;
        } else if constexpr (list_type<T>) {
            set_items().assign(value.begin(), value.end());
        } else if constexpr (std::floating_point<T>) {
            become(tree::kind::real).real_ = widened(value);
        } else if (std::cmp_less_equal(+value, INT64_MAX)) {
            become(std::same_as<T, bool> ? tree::kind::boolean : tree::kind::integer).integer_ =
                static_cast<std::int64_t>(value);  // NOLINT(*-signed-char-misuse)
        } else {
            set_text() = std::to_string(value);
        }
    }
    /// Each becomes empty, for the caller to fill.
    std::string& set_text() { return become(tree::kind::string).text_; }
    std::vector<variant>& set_items() { return become(tree::kind::list).items_; }

    /// After a failure, `value` may hold anything.
    template <value_type T>
    [[nodiscard]] bool convert_to(T& value) const {
        if constexpr (std::same_as<T, variant>) {
            value = *this;
            return true;
        } else if constexpr (std::same_as<T, std::string>) {
            value.clear();
            return append_to(value);
        } else if constexpr (list_type<T>) {
            return convert_to_list(value);
        } else {
            const std::optional<numeric> held = to_numeric(std::same_as<T, bool>);
            return held && std::visit([&](auto number) { return narrow(number, value); }, *held);
        }
    }

    /// Adds what a comma would.
    [[nodiscard]] bool append_to(std::string& out) const {
        std::array<char, longest_number_text> digits{};
        switch (kind_) {
            case tree::kind::integer:
                out.append(digits.data(), write_integer(digits.data(), integer_));
                return true;
            case tree::kind::real:
                if (!simd::is_finite(real_)) return false;
                out.append(digits.data(), write_real(digits.data(), real_));
                return true;
            case tree::kind::list: {
                const result<std::string> text = spelling();
                out += *text;
                return static_cast<bool>(text);
            }
            default:
                out += kind_ == tree::kind::string ? text() : integer_ != 0 ? "true" : "false";
                return true;
        }
    }

private:
    variant& become(tree::kind which) {
        kind_ = which;
        integer_ = 0;
        real_ = 0;
        text_.clear();
        items_.clear();
        return *this;
    }

    // By its shortest digits, so that 0.1f is saved as 0.1.
    template <std::floating_point T>
    static double widened(T value) {
        auto wide = static_cast<double>(value);
        if constexpr (std::same_as<T, float>) {
            std::array<char, longest_number_text> digits{};
            const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
            const double shortest = simd::read_real<double>(digits.data(), end).value;
            if (static_cast<float>(shortest) == value) wide = shortest;
        }
        return wide;
    }

    [[nodiscard]] std::optional<numeric> to_numeric(bool takes_truth) const {
        if (kind_ == tree::kind::real) return real_;
        if (kind_ == tree::kind::list) return items_.size() == 1 ? items_[0].to_numeric(takes_truth) : std::nullopt;
        if (kind_ != tree::kind::string) return integer_;
        if (takes_truth && ascii::same_in_any_case(text_, "true")) return std::int64_t{1};
        if (takes_truth && ascii::same_in_any_case(text_, "false")) return std::int64_t{0};
        const result<numeric> number = parse<fragment_of<detail::lone_number>>(text_);
        return number ? std::optional(*number) : std::nullopt;
    }

    template <class From, class T>
    static bool narrow(From number, T& value) {
        using range = std::numeric_limits<T>;
        if constexpr (std::floating_point<T>) {
            value = static_cast<T>(number);
            return std::abs(value) <= range::max() && (value != 0 || number == 0);
        } else if constexpr (std::floating_point<From>) {
            // Past 2^53, the digits that were written may already be lost.
            if (!(std::abs(number) <= 0x1p53) || std::trunc(number) != number) return false;
            return narrow(static_cast<std::int64_t>(number), value);
        } else {
            value = static_cast<T>(number);
            return std::cmp_greater_equal(number, +range::min()) && std::cmp_less_equal(number, +range::max());
        }
    }

    template <class List>
    bool convert_to_list(List& list) const {
        const std::span<const variant> given = kind_ == tree::kind::list ? items() : std::span(this, 1);
        if constexpr (requires { list.resize(0); }) list.resize(given.size());
        if (list.size() != given.size()) return false;
        for (std::size_t i = 0; i < given.size(); ++i) {
            typename List::value_type item{};
            if (!given[i].convert_to(item)) return false;
            list[i] = std::move(item);
        }
        return true;
    }

    [[nodiscard]] tree::node to_node() const {
        if (kind_ == tree::kind::real) return real_;
        if (kind_ == tree::kind::string) return text_;
        if (kind_ != tree::kind::list) return kind_ == tree::kind::boolean ? tree::node(integer_ != 0) : integer_;
        tree::node list = tree::node::list();
        for (const variant& item : items_) list.push_back(item.to_node());
        return list;
    }

    tree::kind kind_ = tree::kind::string;
    std::int64_t integer_ = 0;
    double real_ = 0;
    std::string text_;
    std::vector<variant> items_;
};

}  // namespace quern::xcs
