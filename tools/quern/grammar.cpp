#include <cstdio>
#include <string>

#include <quern/derive/dictionary.hpp>
#include <quern/derive/ebnf.hpp>
#include <quern/derive/railroad.hpp>

#include "commands.hpp"
#include "input.hpp"

namespace quern::tool {

exit_code show_grammar(const options& given) {
    const term& model = choose_format(given.format, {}).model();
    write(stdout, given.html         ? railroad_page(model, "The grammar of " + given.format)
                  : given.dictionary ? dictionary(model)
                                     : ebnf(model));
    return exit_code::clean;
}

}  // namespace quern::tool
