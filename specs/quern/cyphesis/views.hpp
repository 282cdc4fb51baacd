#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <quern/tree/value.hpp>

// Typed views of the three calls. What is absent, or of another type, is nothing.
namespace quern::cyphesis {

using point = std::array<double, 3>;
/// As Python's `mktime` takes it: year, month, day, hour, minute, second, weekday, day of the year, summer time.
using moment = std::array<double, 9>;

/// A string that starts with an underscore.
[[nodiscard]] inline std::optional<std::string> as_id(tree::value value) {
    std::optional<std::string> text = value.get<std::string>();
    return text && text->starts_with('_') ? text : std::nullopt;
}

template <std::size_t Count>
[[nodiscard]] std::optional<std::array<double, Count>> as_numbers(tree::value tuple) {
    if (tuple.kind() != tree::kind::tuple || tuple.size() != Count) return std::nullopt;
    std::array<double, Count> numbers{};
    auto next = numbers.begin();
    for (const tree::value item : tuple.items()) {
        const std::optional<double> number = item.get<double>();
        if (!number) return std::nullopt;
        *next++ = *number;
    }
    return numbers;
}

namespace detail {

template <class View>
class call_view {
public:
    /// Nothing unless it is a call of this name.
    [[nodiscard]] static std::optional<View> of(tree::value value) {
        if (value.kind() != tree::kind::call || !(value.name() == View::call_name)) return std::nullopt;
        View made;
        made.call_ = value;
        return made;
    }

    [[nodiscard]] tree::value call() const { return call_; }
    [[nodiscard]] tree::value operator[](std::string_view keyword) const { return call_[keyword]; }

protected:
    [[nodiscard]] std::optional<std::string> first() const { return call_[std::size_t{0}].get<std::string>(); }
    [[nodiscard]] std::optional<std::string> text(std::string_view keyword) const {
        return call_[keyword].get<std::string>();
    }

private:
    tree::value call_;
};

}  // namespace detail

/// `if (const auto move = quern::cyphesis::event::of(value); move && move->command() == "move") go(move->loc_point());`
struct event : detail::call_view<event> {
    static constexpr std::string_view call_name = "event";

    [[nodiscard]] std::optional<std::string> command() const { return first(); }
    [[nodiscard]] std::optional<std::string> source() const { return as_id(call()["source"]); }
    [[nodiscard]] std::optional<std::string> target() const { return as_id(call()["target"]); }
    [[nodiscard]] std::optional<std::string> desc() const { return text("desc"); }
    [[nodiscard]] tree::value what() const { return call()["what"]; }
    [[nodiscard]] std::optional<std::string> what_desc() const { return text("what_desc"); }
    [[nodiscard]] std::optional<std::string> loc_id() const { return as_id(call()["loc"]); }
    [[nodiscard]] std::optional<point> loc_point() const { return as_numbers<3>(call()["loc"]); }
    [[nodiscard]] std::optional<std::string> loc_desc() const { return text("loc_desc"); }
    [[nodiscard]] tree::value amount() const { return call()["amount"]; }
    [[nodiscard]] std::optional<moment> time() const { return as_numbers<9>(call()["time"]); }
};

struct ething : detail::call_view<ething> {
    static constexpr std::string_view call_name = "ething";

    /// Of a thing that does not exist yet, its name.
    [[nodiscard]] std::optional<std::string> id() const { return first(); }
    [[nodiscard]] std::optional<std::string> type() const { return text("type"); }
    [[nodiscard]] std::optional<std::string> name() const { return text("name"); }
    [[nodiscard]] std::optional<point> xyz() const { return as_numbers<3>(call()["xyz"]); }
};

struct esay : detail::call_view<esay> {
    static constexpr std::string_view call_name = "esay";

    [[nodiscard]] std::optional<std::string> verb() const { return first(); }
    [[nodiscard]] std::optional<std::string> subject() const { return text("subject"); }
    /// A string or a point.
    [[nodiscard]] tree::value object() const { return call()["object"]; }
    [[nodiscard]] std::optional<std::string> type() const { return text("type"); }
    [[nodiscard]] std::optional<std::string> string() const { return text("string"); }
};

}  // namespace quern::cyphesis
