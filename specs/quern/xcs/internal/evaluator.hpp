#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/xcs/internal/wording.hpp>
#include <quern/xcs/limits.hpp>
#include <quern/xcs/script.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs::detail {

struct evaluation_error {
    std::string_view code;
    std::string message;
    // If the error is that there is no such variable: its name, in the script.
    std::string_view missing{};
};

inline std::string too_much_copied(const run_limits& bounds) {
    return "this run copies more than the limit of " + std::to_string(bounds.copied_bytes) + " bytes";
}

// Turns a term into its value. `look_up` gives that of a variable, or null.
template <std::invocable<std::string_view> LookUp>
class evaluator {
public:
    evaluator(LookUp look_up, const run_limits& bounds, std::size_t& copied_bytes)
        : look_up_(std::move(look_up)), bounds_(bounds), copied_bytes_(copied_bytes) {}

    [[nodiscard]] bool evaluate(const term& written, variant& out) {
        bytes_ = 0;
        return evaluate(written.value, out, 0);
    }
    [[nodiscard]] const evaluation_error& error() const { return error_; }

private:
    bool evaluate(tree::value written, variant& out, std::size_t depth) {
        switch (written.kind()) {
            case tree::kind::call: {
                const variant* const held = refer(written, depth);
                if (held != nullptr) out = *held;
                return held != nullptr;
            }
            case tree::kind::tuple:
                return join(written, out.set_text(), depth);
            case tree::kind::list: {
                std::vector<variant>& items = out.set_items();
                items.reserve(written.size());
                return std::ranges::all_of(
                    written.items(), [&](tree::value item) { return evaluate(item, items.emplace_back(), depth + 1); });
            }
            default:
                set_scalar(written, out);
                return true;
        }
    }

    static void set_scalar(tree::value written, variant& out) {
        if (const auto text = written.get<escaped_text>()) return text->append_to(out.set_text());
        if (const auto integer = written.get<std::int64_t>()) return out.set(*integer);
        if (const auto real = written.get<double>()) return out.set(*real);
        out.set(written.get<bool>().value_or(false));
    }

    bool join(tree::value parts, std::string& out, std::size_t depth) {
        const std::size_t bytes_before = bytes_;
        variant scratch;
        for (const tree::value part : parts.items()) {
            if (const auto text = part.get<escaped_text>()) {
                text->append_to(out);
            } else {
                const variant* const value = part.kind() == tree::kind::call  ? refer(part, depth)
                                             : evaluate(part, scratch, depth) ? &scratch
                                                                              : nullptr;
                if (value == nullptr) return false;
                if (!value->append_to(out)) return fail("conversion", misfit<std::string>({}, *value));
            }
            bytes_ = bytes_before;
            if (!grow(out.size())) return false;
        }
        return true;
    }

    const variant* refer(tree::value reference, std::size_t depth) {
        const std::string_view name = reference.name().spelling();
        const variant* const held = look_up_(name);
        if (held == nullptr) error_ = {"unknown-variable", {}, name};
        return held != nullptr && admit(*held, depth) ? held : nullptr;
    }

    // A value is weighed before it is copied.
    bool admit(const variant& value, std::size_t depth) {
        if (value.kind() == tree::kind::list && depth >= bounds_.parsing.nesting)
            return fail("limit", quern::detail::too_deep(bounds_.parsing));
        const std::size_t own_bytes = value.text().size() + value.items().size_bytes();
        if (!grow(own_bytes)) return false;
        copied_bytes_ += own_bytes;
        if (copied_bytes_ > bounds_.copied_bytes) return fail("limit", too_much_copied(bounds_));
        return std::ranges::all_of(value.items(), [&](const variant& item) { return admit(item, depth + 1); });
    }

    bool grow(std::size_t bytes) {
        bytes_ += bytes;
        return bytes_ <= bounds_.value_bytes || fail("limit", "this value is larger than the limit of " +
                                                                  std::to_string(bounds_.value_bytes) + " bytes");
    }

    bool fail(std::string_view code, std::string message) {
        error_ = {code, std::move(message)};
        return false;
    }

    LookUp look_up_;
    const run_limits& bounds_;
    std::size_t& copied_bytes_;
    std::size_t bytes_ = 0;
    evaluation_error error_;
};

}  // namespace quern::xcs::detail
