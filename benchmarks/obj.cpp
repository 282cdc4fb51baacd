#include "../examples/obj/obj.hpp"

#include "inputs.hpp"
#include "stock_x3.hpp"
#include "throughput.hpp"

namespace {

bool with_quern(std::string_view text) {
    return kept(quern::parse<obj::file>(text));
}
bool with_x3(std::string_view text) {
    return stock_x3::read_obj(text) != 0;
}

const bool added = add_benchmark("obj/quern", inputs::obj_mesh, with_quern) &&
                   add_benchmark("obj/stock_x3", inputs::obj_mesh, with_x3);

}  // namespace
