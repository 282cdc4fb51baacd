#include <array>
#include <stdexcept>
#include <string_view>

#include <quern/caos/syntax.hpp>
#include <quern/load.hpp>

#include "../../console.hpp"
#include "../caos_table.hpp"
#include "../format_of.hpp"
#include "../input.hpp"

namespace quern::tool {
namespace {

result<caos::table> load_table(const options& given) {
    if (given.syntax.empty())
        throw wrong_call("a CAOS script can only be read with its game's table; add --syntax FILE");
    result<caos::table> table = load<caos::syntax>(read_input(given.syntax));
    if (table) return table;
    print_as_text(stderr, table, display_name(given.syntax));
    throw std::runtime_error("cannot go on without that table");
}

}  // namespace

constexpr std::array<std::string_view, 1> endings = {".syntax"};
constinit const format caos_syntax_format = format_of<caos::syntax>("caos-syntax", endings);

caos_table::caos_table(const options& given) : file(load_table(given)), commands(*file) {}

}  // namespace quern::tool
