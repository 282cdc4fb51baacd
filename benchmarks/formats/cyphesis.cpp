#include <quern/cyphesis/transcript.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

const bool added = add({.name = "cyphesis",
                        .format = &quern::tool::cyphesis_format,
                        .usual = inputs::cyphesis_session,
                        .damage = cut_short,
                        .styles = layouts_of(inputs::cyphesis_session),
                        .entries = parsing_and_streaming<quern::cyphesis::transcript>()});

}  // namespace
}  // namespace suite
