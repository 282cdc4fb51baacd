#include <quern/quake/map.hpp>

std::size_t count_entities(std::string_view text) {
    return quern::parse<quern::quake::map>(text)->entities().size();
}
