#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <quern/core/report.hpp>
#include <quern/xcs/internal/wording.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs {

/// How a variable is bound to an object of the host's.
template <value_type T>
struct setting {
    using bound = std::conditional_t<std::is_arithmetic_v<T>, std::optional<T>, std::monostate>;

    std::string help{};
    /// For numbers.
    bound least{};
    bound most{};
    /// Called after the object has been given another value.
    std::function<void(const T&)> on_change{};
};

namespace detail {

class binding {
public:
    virtual ~binding() = default;

    virtual void read(variant& value) const = 0;
    // Changes nothing if the value does not fit.
    virtual report store(std::string_view name, const variant& value) = 0;
    // What `read` would give after `store`.
    [[nodiscard]] virtual std::optional<variant> as_stored(const variant& value) const = 0;
    [[nodiscard]] virtual std::string type() const = 0;
    [[nodiscard]] virtual std::string_view help() const = 0;
};

template <value_type T>
class binding_to final : public binding {
public:
    binding_to(T& object, setting<T> how) : object_(&object), how_(std::move(how)) {}

    void read(variant& value) const override { value.set(*object_); }

    report store(std::string_view name, const variant& value) override {
        if (!value.convert_to(candidate_)) return refusal("conversion", misfit<T>(name, value));
        if (!is_in_range(candidate_))
            return refusal("out-of-range", quoted_briefly(name) + " must be " + range() + ", not " + shown(value));
        if (candidate_ == *object_) return {};
        *object_ = candidate_;
        if (how_.on_change) how_.on_change(*object_);
        return {};
    }

    [[nodiscard]] std::optional<variant> as_stored(const variant& value) const override {
        const std::optional<T> converted = value.as<T>();
        if (!converted || !is_in_range(*converted)) return std::nullopt;
        return variant(*converted);
    }

    [[nodiscard]] std::string type() const override { return type_name<T>() + (range().empty() ? "" : ", ") + range(); }
    [[nodiscard]] std::string_view help() const override { return how_.help; }

private:
    [[nodiscard]] bool is_in_range([[maybe_unused]] const T& value) const {
        if constexpr (std::is_arithmetic_v<T>) {
            return value >= how_.least.value_or(value) && value <= how_.most.value_or(value);
        } else {
            return true;
        }
    }

    [[nodiscard]] std::string range() const {
        if constexpr (std::is_arithmetic_v<T>) {
            if (how_.least && how_.most) return "from " + shown(*how_.least) + " to " + shown(*how_.most);
            if (how_.least) return "at least " + shown(*how_.least);
            if (how_.most) return "at most " + shown(*how_.most);
        }
        return {};
    }

    T* object_;
    setting<T> how_;
    // A member, so that a string keeps its memory.
    T candidate_{};
};

}  // namespace detail
}  // namespace quern::xcs
