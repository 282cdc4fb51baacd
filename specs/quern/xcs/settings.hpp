#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/xcs/internal/settings_editor.hpp>

namespace quern::xcs {

/// Which variables to save, such as `&quern::xcs::variable::is_bound`.
using variable_filter = std::function<bool(const variable&)>;

inline bool every_variable(const variable& /*one*/) {
    return true;
}

/// `source`, changed so that running it gives each variable its present value. Only the last assignment to a variable
/// changes, and only if it must; variables that have none are appended. It is an error if `source` has one.
[[nodiscard]] inline result<std::string> with_settings(std::string_view source, const interpreter& console,
                                                       variable_filter is_saved = every_variable) {
    const result<list<statement>> parsed = parse<script>(source, console.limits().parsing);
    if (!parsed) return result<std::string>(parsed);
    return detail::settings_editor(source, console, std::move(is_saved)).edit(*parsed);
}

}  // namespace quern::xcs
