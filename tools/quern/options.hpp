#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace quern::tool {

struct options {
    std::string format;
    std::vector<std::string> files;
    bool json = false;
    bool strict = false;
    std::vector<std::string> ignored;
    std::vector<std::string> wad_paths;
    bool no_textures = false;
    unsigned jobs = 0;
    std::vector<std::string> schemas;
    std::string id;
    std::string syntax;
    std::vector<std::string> words;
    std::string to;
    std::string output = "-";
    bool dictionary = false;
    bool html = false;
    std::uint64_t seed = 0;
    std::size_t size = 1000;
    std::string filter;
    double tolerance = 10;
};

}  // namespace quern::tool
