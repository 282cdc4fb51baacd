#include <quern/json/text.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

const bool added = add({.name = "json",
                        .format = &quern::tool::json_format,
                        .usual = inputs::json_records,
                        .damage = cut_short,
                        .styles = tree_styles(quern::tool::json_format, inputs::json_records),
                        .entries = parsing<quern::json::text>({
                            simple("parse", "stock_x3", peers::x3::read_json),
                            simple("parse", "pegtl", peers::pegtl::read_json),
                            simple("parse", "simdjson", peers::simdjson::read),
                            simple("parse", "rapidjson", peers::rapidjson::read),
                            simple("parse", "boost_json", peers::boost_json::read),
                            {"parse_again", "simdjson", peers::simdjson::warm_reader},
                            simple("validate", "rapidjson", peers::rapidjson::validate),
                            {"write", "rapidjson", peers::rapidjson::writer},
                            simple("dump", "simdjson", peers::simdjson::dump),
                            simple("dump", "rapidjson", peers::rapidjson::dump),
                            simple("dump", "boost_json", peers::boost_json::dump),
                        })});

}  // namespace
}  // namespace suite
