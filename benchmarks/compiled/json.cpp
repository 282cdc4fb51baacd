#include <quern/json/text.hpp>

std::size_t count_items(std::string_view text) {
    return quern::parse<quern::json::text>(text)->size();
}
