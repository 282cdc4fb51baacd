// The manual's samples, each with what its page takes for granted. They are compiled, and not run.

#include <iostream>
#include <print>
#include <set>

#include <boost/spirit/home/x3.hpp>

#include <quern/atlas/packed.hpp>
#include <quern/caos/check_script.hpp>
#include <quern/caos/syntax.hpp>
#include <quern/cyphesis/transcript.hpp>
#include <quern/derive/edit.hpp>
#include <quern/derive/write.hpp>
#include <quern/load.hpp>
#include <quern/parser.hpp>
#include <quern/quake/check.hpp>
#include <quern/stream.hpp>
#include <quern/trace.hpp>
#include <quern/tree/checked.hpp>
#include <quern/tree/node.hpp>

// NOLINTBEGIN(*-suspicious-include)

namespace readme {
#include <README.1.inc>
}

namespace grammars {
using namespace quern::dsl;
using namespace boost::spirit;
#include <grammars.1.inc>
#include <grammars.2.inc>

bool reads(std::string_view text) {
#include <grammars.3.inc>
    return static_cast<bool>(quern::parse<formula>(text));
}

void in_x3(std::string_view text, std::vector<setting>& values) {
#include <x3.1.inc>
}
}  // namespace grammars

namespace layouts {
using namespace quern::binary;
#include <layouts.1.inc>

bool reads(std::string_view bytes) {
    return static_cast<bool>(quern::parse<track_file>(bytes));
}
}  // namespace layouts

bool receive(std::string& chunk);
void handle(const quern::cyphesis::message& one);
void handle(quern::tree::value one);

void results(std::string_view text) {
#include <results.1.inc>
}

void streams(std::string chunk, const std::vector<std::string>& messages) {
#include <streams.1.inc>
#include <streams.2.inc>
}

void trees(const quern::result<quern::tree::value>& parsed) {
#include <trees.1.inc>
}

void writing() {
#include <writing.1.inc>
}

void editing(const quern::result<quern::quake::document>& map, const quern::quake::entity& entity,
             const quern::quake::brush& brush, const quern::quake::face& face) {
#include <writing.2.inc>
}

void caos(std::string_view script) {
#include <caos.1.inc>
}

void quake(std::string_view text) {
#include <map-checking.1.inc>
#include <wad.1.inc>
}

// NOLINTEND(*-suspicious-include)
