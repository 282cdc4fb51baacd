#include <quern/atlas/packed.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

const maker messages = in_format(quern::tool::packed_format, inputs::json_messages);

const bool added = add({.name = "packed",
                        .format = &quern::tool::packed_format,
                        .usual = messages,
                        .damage = cut_short,
                        .styles = tree_styles(quern::tool::packed_format, messages),
                        .entries = parsing_and_streaming<quern::atlas::packed>()});

}  // namespace
}  // namespace suite
