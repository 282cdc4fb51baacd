#include <quern/atlas/xml.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

const maker messages = in_format(quern::tool::atlas_xml_format, inputs::json_messages);

const bool added =
    add({.name = "xml",
         .format = &quern::tool::atlas_xml_format,
         .usual = messages,
         .damage = cut_short,
         .styles = tree_styles(quern::tool::atlas_xml_format, messages, "<!-- A remark. -->"),
         .entries = parsing_and_streaming<quern::atlas::xml>({simple("parse", "expat", peers::expat::read_atlas)})});

}  // namespace
}  // namespace suite
