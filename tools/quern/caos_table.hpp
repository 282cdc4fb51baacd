#pragma once

#include <quern/caos/commands.hpp>
#include <quern/core/result.hpp>

#include "options.hpp"

namespace quern::tool {

// The file that --syntax names. It throws if there is none, or if it has an error.
struct caos_table {
    explicit caos_table(const options& given);

    result<caos::table> file;
    caos::command_index commands;
};

}  // namespace quern::tool
