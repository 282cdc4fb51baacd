#include "../../examples/obj/obj.hpp"

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

const bool added = add({.name = "obj",
                        .usual = inputs::obj_mesh,
                        .entries = parsing<obj::file>({simple("parse", "stock_x3", peers::x3::read_obj)})});

}  // namespace
}  // namespace suite
