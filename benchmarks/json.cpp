#include <quern/json/text.hpp>

#include "inputs.hpp"
#include "throughput.hpp"

namespace {

bool with_quern(std::string_view text) {
    return kept(quern::parse<quern::json::text>(text));
}

const bool added = add_benchmark("json/quern", inputs::json_records, with_quern);

}  // namespace
