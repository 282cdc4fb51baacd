#pragma once

#include <string>
#include <string_view>

// Readers as an expert would write them, with views and bounds checks. Each returns false for bad input.
namespace by_hand {

bool read_syntax_payload(std::string_view bytes);
bool read_wad(std::string_view bytes);
// Into a buffer that is already large enough.
bool inflate_with_zlib(std::string_view stream, std::string& room);

}  // namespace by_hand
