#include "../examples/obj/obj.hpp"

#include "contest.hpp"
#include "inputs.hpp"
#include "stock_x3.hpp"

namespace {

const bool added = at_both_sizes([](const std::string& size, std::size_t bytes) {
    const contest field = contest::of<obj::file>("obj" + size, inputs::obj_mesh(bytes));
    field.add({"parse", field.text().size(), [text = field.text()] { return stock_x3::read_obj(text) != 0; }},
              "stock_x3");
});

}  // namespace
