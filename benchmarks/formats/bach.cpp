#include <quern/atlas/bach.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

const maker messages = in_format(quern::tool::bach_format, inputs::json_messages);

const bool added = add({.name = "bach",
                        .format = &quern::tool::bach_format,
                        .usual = messages,
                        .damage = cut_short,
                        .styles = tree_styles(quern::tool::bach_format, messages, "# A remark."),
                        .entries = parsing_and_streaming<quern::atlas::bach>({
                            simple("parse", "stock_x3", peers::x3::read_bach),
                            simple("parse", "pegtl", peers::pegtl::read_bach),
                        })});

}  // namespace
}  // namespace suite
