// Walks a map, and counts the faces of each entity.

#include <print>

#include <quern/load.hpp>
#include <quern/quake/map.hpp>

int main(int argc, char** argv) {
    if (argc != 2) return 3;
    const auto map = quern::load<quern::quake::map>(argv[1]);
    for (const auto& problem : map.diagnostics()) std::print(stderr, "{}", to_string(problem, argv[1]));
    for (const auto& entity : map->entities()) {
        std::size_t faces = 0;
        for (const auto& brush : entity.brushes()) faces += brush.faces().size();
        std::println("{}: {} faces", quern::printable(entity.find("classname").value_or("?")), faces);
    }
    return map ? 0 : 2;
}
