#pragma once

#include <array>
#include <bitset>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <quern/core/report.hpp>

namespace quern::quake {

/// What a map's checker warns of.
enum class lint : std::uint8_t {
    no_classname,
    no_worldspawn,
    repeated_key,
    few_faces,
    points_in_line,
    repeated_plane,
    patch_size,
    missing_texture,
    missing_wad,
};

/// The `code` of each one's diagnostics.
inline constexpr std::array<std::string_view, 9> lint_codes = {"no-classname", "no-worldspawn",   "repeated-key",
                                                               "few-faces",    "points-in-line",  "repeated-plane",
                                                               "patch-size",   "missing-texture", "missing-wad"};

/// All of them at first.
class lint_set {
public:
    [[nodiscard]] static lint_set only(std::initializer_list<lint> wanted) {
        lint_set some;
        some.is_off_.set();
        for (const lint one : wanted) some.is_off_.reset(static_cast<std::size_t>(one));
        return some;
    }

    void turn_off(lint one) { is_off_.set(static_cast<std::size_t>(one)); }
    [[nodiscard]] bool has(lint one) const { return !is_off_[static_cast<std::size_t>(one)]; }

    /// Adds a warning, if that one is on.
    void warn(report& problems, lint one, std::size_t offset, std::invocable auto message) const {
        if (!has(one)) return;
        problems.add(severity::warning, [&] {
            return diagnostic{
                .code = std::string(lint_codes[static_cast<std::size_t>(one)]), .message = message(), .offset = offset};
        });
    }

private:
    std::bitset<lint_codes.size()> is_off_;
};

}  // namespace quern::quake
