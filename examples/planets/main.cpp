#include <iostream>
#include <iterator>
#include <print>
#include <string>

#include <quern/derive/write.hpp>

#include "planets.hpp"

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    auto known = quern::parse<planets::catalogue>(text);
    for (const auto& problem : known.diagnostics()) std::print(stderr, "{}", to_string(problem, "input"));
    if (!known) return 1;

    known->push_back({.name = "Neptune", .radius = 24622, .discovered = 1846, .moons = {"Triton"}});
    std::print("{}", *quern::write<planets::catalogue>(*known));
}
