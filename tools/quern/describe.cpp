#include "describe.hpp"

#include <quern/derive/dictionary.hpp>
#include <quern/derive/ebnf.hpp>
#include <quern/derive/railroad.hpp>

namespace quern::tool {

std::string in_notation(const term& grammar, const options& given) {
    if (given.html) return railroad_page(grammar, "The grammar of " + given.format);
    return given.dictionary ? dictionary(grammar) : ebnf(grammar);
}

std::string in_notation(const layout_tables& layout, const options& given) {
    if (given.html) return tables_page(layout, "The layout of " + given.format);
    return given.dictionary ? dictionary(layout) : markdown(layout);
}

}  // namespace quern::tool
