#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <quern/compile/reference.hpp>
#include <quern/derive/equal.hpp>
#include <quern/harness/kernels.hpp>
#include <quern/parse.hpp>
#include <quern/simd/kernels.hpp>

// Holds every way of reading an input to the reference: the same verdict, the same problems and the same values.
namespace quern::harness {

/// What went wrong, or nothing.
using finding = std::optional<std::string>;

namespace detail {

inline std::vector<named_kernel> available_kernels() {
    std::vector<named_kernel> kernels = extra_kernels();
    for (const isa set : every_isa) {
        if (set <= supported_isa()) kernels.push_back({to_string(set), simd::token_kernel_for(set)});
    }
    return kernels;
}

// The reference enters rules that dispatch passes over, so it words what it expected differently.
inline bool same_problems(const report& a, const report& b) {
    const auto same = [](const diagnostic& one, const diagnostic& other) {
        return one.severity == other.severity && one.code == other.code && one.offset == other.offset;
    };
    return a.error_count() == b.error_count() && a.warning_count() == b.warning_count() &&
           std::ranges::equal(a.diagnostics(), b.diagnostics(), same);
}

inline std::string disagreement(std::string_view path, const report& got, const report& wanted) {
    const auto list = [](const report& problems) {
        std::string text = problems.diagnostics().empty() ? "no problem\n" : "";
        for (const diagnostic& problem : problems.diagnostics()) text += to_string(problem, "input");
        return text;
    };
    return std::string(path) + " disagrees with the reference. It gives:\n" + list(got) + "The reference gives:\n" +
           list(wanted);
}

}  // namespace detail

/// Reads `text` with the reference engine, with each kernel, and without building a document.
template <spec Spec>
[[nodiscard]] finding compare_paths(std::string_view text, const limits& bounds = {}) {
    using quern::detail::route;
    state_of<Spec> reference_state{};
    const auto reference = route<quern::detail::reference_engine>{nullptr}.build<Spec>(text, bounds, reference_state);
    for (const auto& [name, kernel] : detail::available_kernels()) {
        state_of<Spec> state{};
        const auto fast = route<>{kernel}.build<Spec>(text, bounds, state);
        const std::string path = "the " + std::string(name) + " path";
        if (!detail::same_problems(fast, reference)) return detail::disagreement(path, fast, reference);
        if (!quern::detail::comparison<Spec, true>::same(*fast, *reference)) {
            return path + " disagrees with the reference on a value";
        }
    }
    const report validated = validate<Spec>(text, bounds);
    if (!detail::same_problems(validated, reference)) return detail::disagreement("validation", validated, reference);
    return std::nullopt;
}

/// A layout has one engine, so only reading it without building a document can differ.
template <layout_spec Spec>
[[nodiscard]] finding compare_paths(std::string_view bytes, const limits& bounds = {}) {
    const report validated = validate<Spec>(bytes, bounds);
    const auto parsed = parse<Spec>(bytes, bounds);
    if (std::ranges::equal(validated.diagnostics(), parsed.diagnostics())) return std::nullopt;
    return detail::disagreement("validation", validated, parsed);
}

}  // namespace quern::harness
