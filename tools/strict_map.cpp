#include "strict_map.hpp"

#include <quern/quake/check.hpp>

quern::report quern::tool::check_strict_map(std::string_view text, const quake::check_options& options) {
    return quake::check_map<quake::strict_map>(text, options);
}
