#include <iostream>
#include <iterator>
#include <string>

#include <quern/quake/map.hpp>

#ifdef LOADS_FILES
#include <quern/load.hpp>
#endif

int main() {
#ifdef LOADS_FILES
    const auto map = quern::load<quern::quake::map>("/dev/stdin");
#else
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const auto map = quern::parse<quern::quake::map>(text);
#endif
    std::cout << map->entities().size() << " entities\n";
    return map ? 0 : 1;
}
