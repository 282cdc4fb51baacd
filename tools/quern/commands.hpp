#pragma once

#include "../console.hpp"
#include "options.hpp"

namespace quern::tool {

exit_code check(const options& given);
exit_code dump(const options& given);
exit_code convert(const options& given);
exit_code show_grammar(const options& given);
exit_code generate(const options& given);
exit_code bench(const options& given);
exit_code timings_table(const options& given);
exit_code timings_chart(const options& given);
exit_code timings_compare(const options& given);
exit_code atlas_tree(const options& given);
exit_code atlas_show(const options& given);
exit_code run_xcs(const options& given);
exit_code caos_help(const options& given);
exit_code caos_search(const options& given);

}  // namespace quern::tool
