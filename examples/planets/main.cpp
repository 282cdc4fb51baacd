// Parses a catalogue, adds to it, and writes it and its grammar.

#include <iostream>

#include <quern/derive/ebnf.hpp>
#include <quern/derive/model.hpp>
#include <quern/derive/write.hpp>

#include "planets.hpp"

int main() {
    auto known = quern::parse<planets::catalogue>(R"(planet "Mars" { radius 3389.5; moons "Phobos", "Deimos"; })");
    known->push_back({.name = "Neptune", .radius = 24622, .discovered = 1846, .moons = {"Triton"}});
    const auto text = quern::write<planets::catalogue>(*known);
    std::cout << *text << '\n' << quern::ebnf(quern::model_of<planets::catalogue>());
    return known && text ? 0 : 1;
}
