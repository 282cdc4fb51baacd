#pragma once

#include <algorithm>
#include <string_view>

namespace quern::detail {

// Takes what comes before the first `separator` off `rest`, and that separator too.
constexpr std::string_view take_until(char separator, std::string_view& rest) {
    const std::string_view part = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
}

// Takes the first word off words that have spaces between them. It is empty if there are no more.
constexpr std::string_view take_word(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    return take_until(' ', rest);
}

constexpr std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace quern::detail
