#include <array>
#include <string>

#include <quern/atlas/stream.hpp>

#include "codec.hpp"

namespace {

using namespace quern;
using namespace support;

using atlas::codec;

struct listener {
    std::string heard;
    atlas::stream in{[this](tree::value message) { heard += json_of(message); }};
};

BOOST_AUTO_TEST_SUITE(specs_atlas_stream)

BOOST_AUTO_TEST_CASE(the_greeting_chooses_the_codec_however_it_is_cut) {
    struct dialogue {
        codec wanted;
        std::string text;
    };
    const std::array<dialogue, 4> dialogues = {
        {{codec::bach, "ATLAS a\r\nICAN XML\r\nIWILL Bach\r\n\r\n[{id: 1}]"},
         {codec::xml,
          "\xEF\xBB\xBF"
          "ATLAS b\nICAN XML\n<atlas><map><int name=\"id\">1</int></map></atlas>"},
         {codec::packed, "ATLAS c\nIWILL Morse\n\n[@id=1]"},
         {codec::packed, "[@id=1]"}}};
    for (const auto& [wanted, text] : dialogues) {
        for (std::size_t step = 1; step <= text.size(); ++step) {
            listener peer;
            BOOST_TEST(!peer.in.codec());
            for (std::size_t at = 0; at < text.size(); at += step) peer.in.feed(text.substr(at, step));
            BOOST_TEST((peer.in.codec() == wanted));
            BOOST_TEST(peer.heard == R"({"id":1})");
            BOOST_TEST(messages(peer.in.finish()) == "");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_greeting_that_never_ends_is_not_waited_for) {
    listener peer;
    peer.in.feed("ATLAS " + std::string(atlas::longest_greeting, 'x'));
    BOOST_TEST((peer.in.codec() == codec::packed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
