#include <quern/quake/map.hpp>

#include "inputs.hpp"
#include "stock_x3.hpp"
#include "throughput.hpp"

namespace {

bool with_quern(std::string_view text) {
    return kept(quern::parse<quern::quake::map>(text));
}
bool with_x3(std::string_view text) {
    return stock_x3::read_map(text) != 0;
}

const bool added = add_benchmark("classic_map/quern", inputs::classic_map, with_quern) &&
                   add_benchmark("classic_map/stock_x3", inputs::classic_map, with_x3) &&
                   add_benchmark("valve_map/quern", inputs::valve_map, with_quern) &&
                   add_benchmark("valve_map/stock_x3", inputs::valve_map, with_x3);

}  // namespace
