#include "logbook.hpp"

#include <print>
#include <vector>

#include <quern/derive/write.hpp>

int main() {
    const std::vector<sky::sighting> seen = {{.day = 266, .planet = "Neptune", .magnitude = 7.8F}};
    const auto bytes = quern::write<sky::logbook>({.year = 1846, .sightings = seen});
    const auto whole = quern::parse<sky::logbook>(*bytes);
    for (const sky::sighting& one : whole->sightings) std::println("{} on day {}", one.planet, one.day);

    const auto cut = quern::parse<sky::logbook>(std::string_view(*bytes).substr(0, 18));
    for (const auto& problem : cut.diagnostics()) std::print("{}", to_string(problem, "cut.sky"));
}
