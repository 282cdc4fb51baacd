#pragma once

#include <optional>
#include <string>
#include <vector>

#include <quern/grammar.hpp>

namespace planets {
using namespace quern::dsl;

struct planet {
    std::string name;
    double radius = 0;
    std::optional<unsigned> discovered;
    std::vector<std::string> moons;
};

constexpr auto statement(const auto& keyword, const auto& values) {
    return new_line[keyword] > values > attached[";"_t];
}

inline constexpr auto radius = statement("radius"_kw, field<&planet::radius>[real<double>]);
inline constexpr auto discovered = statement("discovered"_kw, field<&planet::discovered>[integer<unsigned>]);
inline constexpr auto moons = statement("moons"_kw, field<&planet::moons>[quoted<> % attached[","_t]]);

inline constexpr auto heading = new_line["planet"_kw] > field<&planet::name>[quoted<>];
inline constexpr auto planet_rule =
    rule<"planet", planet>(heading > "{"_t > indented[radius > -discovered > -moons] > "}"_t);

struct catalogue {
    static constexpr auto grammar =
        rule<"catalogue", std::vector<planet>>(skip(one_of<quern::ascii::space> | line_comment<"#">)[*planet_rule]);
};

}  // namespace planets
