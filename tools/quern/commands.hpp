#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "output.hpp"

namespace quern::tool {

struct options {
    std::string format;
    std::vector<std::string> files;
    bool json = false;
    std::string to;
    std::string output = "-";
    bool dictionary = false;
    bool html = false;
    std::uint64_t seed = 0;
    std::size_t size = 1000;
};

exit_code check(const options& given);
exit_code dump(const options& given);
exit_code convert(const options& given);
exit_code show_grammar(const options& given);
exit_code generate(const options& given);
exit_code bench(const options& given);

}  // namespace quern::tool
