#pragma once

#include <cstddef>
#include <string_view>

// The same formats in stock Spirit X3, as its best user would write them: no strings are copied, room is reserved, and
// the compiler may use all of this processor. They round inexactly and report nothing, where quern does neither.
namespace stock_x3 {

// Each gives the number of faces, or 0 if it could not read the text.
std::size_t read_map(std::string_view text);
std::size_t read_obj(std::string_view text);
std::size_t read_xcs(std::string_view text);

}  // namespace stock_x3
