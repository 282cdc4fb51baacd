#pragma once

#include <quern/grammar.hpp>

// Wavefront OBJ: positions, normals and faces. Other lines are passed over.
namespace obj {
using namespace quern::dsl;
using quern::ascii::blank, quern::ascii::line_break;

using vector = std::array<float, 3>;
struct corner {
    int position = 0, texture = 0, normal = 0;  // From 1, or from the end if negative; 0 if there is none.
};
struct mesh {
    quern::list<vector> positions, normals;
    quern::list<quern::list<corner>> faces;
};

inline constexpr auto xyz = rule<"vector", vector>(real<float> > real<float> > real<float>);
inline constexpr auto normal_index = "/"_t > field<&corner::normal>[integer<int>];
inline constexpr auto more_indices = "/"_t > -field<&corner::texture>[integer<int>] > -normal_index;
inline constexpr auto indices = rule<"corner", corner>(lexeme[field<&corner::position>[integer<int>] >> -more_indices]);

inline constexpr auto v = "v"_kw > field<&mesh::positions>[xyz] > *omit[real<float>];  // A weight or a colour.
inline constexpr auto vn = "vn"_kw > field<&mesh::normals>[xyz];
inline constexpr auto f = "f"_kw > field<&mesh::faces>[rule<"face", quern::list<corner>>(+indices)];
inline constexpr auto other = omit[word<quern::ascii::letter, ~line_break, "statement">];

struct file {
    static constexpr auto grammar =
        rule<"file", mesh>(skip(one_of<blank> | line_comment<"#">)[-(v | vn | f | other) % eol]);
};

static_assert(quern::fused<xyz, file::grammar> && quern::fused<indices, file::grammar>);

}  // namespace obj
