#pragma once

#include <string>
#include <vector>

#include "output.hpp"

namespace quern::tool {

struct options {
    std::string format;
    std::vector<std::string> files;
    bool json = false;
};

exit_code check(const options& given);
exit_code dump(const options& given);

}  // namespace quern::tool
