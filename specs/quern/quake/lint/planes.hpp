#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <quern/quake/document.hpp>

namespace quern::quake::detail {

struct unit_plane {
    vector3 normal;
    double distance;
    std::uint32_t offset;
    // Nearly the same for planes that nearly are, whichever way they face, and seldom for any others.
    double key = std::abs(0.01 * distance + 0.754877 * normal[0] + 0.569840 * normal[1] + 0.430159 * normal[2]);
};

inline double dot(const vector3& a, const vector3& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

inline std::optional<unit_plane> plane_along(const vector3& normal, double distance, std::uint32_t offset) {
    if (normal == vector3{}) return std::nullopt;
    const double scale = 1 / std::sqrt(dot(normal, normal));
    return unit_plane{{normal[0] * scale, normal[1] * scale, normal[2] * scale}, distance * scale, offset};
}

// Of the first nine numbers. Nothing if the three points are in a line.
inline std::optional<unit_plane> plane_through(const auto& numbers, std::uint32_t offset) {
    const auto at = [&](std::size_t index) { return static_cast<double>(numbers[index]); };
    const vector3 u = {at(0) - at(3), at(1) - at(4), at(2) - at(5)};
    const vector3 v = {at(6) - at(3), at(7) - at(4), at(8) - at(5)};
    const vector3 normal = {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
    // The square of the sine, below which the normal is only rounding.
    constexpr double flattest = 1e-20;
    if (dot(normal, normal) <= flattest * dot(u, u) * dot(v, v)) return std::nullopt;
    return plane_along(normal, dot(normal, {at(3), at(4), at(5)}), offset);
}

// The planes of one brush.
class plane_set {
public:
    void add(const unit_plane& one) {
        if (one.key < HUGE_VAL) planes_.push_back(one);
    }
    void clear() { planes_.clear(); }

    // Calls `found` with the offset of each face that repeats another's plane, and whether they face each other.
    void find_repeats(auto found) {
        std::ranges::sort(planes_, {}, &unit_plane::key);
        for (std::size_t i = 1; i < planes_.size(); ++i) {
            for (std::size_t back = 1; back <= std::min(i, most_neighbours); ++back) {
                const std::size_t j = i - back;
                if (planes_[i].key - planes_[j].key > key_slack) break;
                const bool is_opposite = dot(planes_[i].normal, planes_[j].normal) < 0;
                if (!coincide(planes_[i], planes_[j], is_opposite ? -1 : 1)) continue;
                // The first in the file is no repeat, so it stands in for both from here on.
                if (planes_[i].offset > planes_[j].offset) std::swap(planes_[i], planes_[j]);
                found(planes_[j].offset, is_opposite);
                break;
            }
        }
    }

private:
    // As id's qbsp tells planes apart.
    static constexpr double normal_slack = 0.00001;
    static constexpr double distance_slack = 0.01;
    static constexpr double key_slack = 0.01 * distance_slack + 2 * normal_slack;
    // Without a bound, a crafted brush would take quadratic time.
    static constexpr std::size_t most_neighbours = 32;

    static bool coincide(const unit_plane& a, const unit_plane& b, double sign) {
        const auto is_near = [&](std::size_t axis) {
            return std::abs(a.normal[axis] - sign * b.normal[axis]) < normal_slack;
        };
        return is_near(0) && is_near(1) && is_near(2) && std::abs(a.distance - sign * b.distance) < distance_slack;
    }

    std::vector<unit_plane> planes_;
};

}  // namespace quern::quake::detail
