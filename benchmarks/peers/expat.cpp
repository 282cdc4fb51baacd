#include <charconv>
#include <cstdint>
#include <memory>
#include <string>

#include <expat.h>

#include "documents.hpp"
#include "peers.hpp"

namespace peers::expat {
namespace {

// Expat's text lasts for one call, so it is copied, into room that never moves.
struct atlas_reader {
    explicit atlas_reader(std::size_t bytes) : made(bytes / 2) { texts.reserve(bytes); }

    void start(const char* tag, const char** attributes) {
        if (attributes[0] != nullptr) {
            content_start = texts.size();
            texts += attributes[1];
            made.add('s', content());
        }
        content_start = texts.size();
        is_in_scalar = is_scalar(tag);
        if (!is_in_scalar) made.open(tag[0]);
    }

    void end(const char* tag) {
        is_in_scalar = false;
        if (tag[0] == 'i') return add_number(std::int64_t{});
        if (tag[0] == 'f') return add_number(double{});
        is_scalar(tag) ? made.add('s', content()) : made.close();
    }

    void add_number(auto number) {
        std::from_chars(texts.data() + content_start, texts.data() + texts.size(), number);
        made.add('n', number);
        texts.resize(content_start);
    }

    static bool is_scalar(const char* tag) { return is_in<quern::byte_set("sifn")>(tag[0]); }
    [[nodiscard]] std::string_view content() const { return std::string_view(texts).substr(content_start); }

    tape made;
    std::string texts;
    std::size_t content_start = 0;
    bool is_in_scalar = false;
};

atlas_reader& reader_at(void* data) {
    return *static_cast<atlas_reader*>(data);
}

}  // namespace

bool read_atlas(std::string_view text) {
    atlas_reader reader(text.size());
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
    XML_SetUserData(parser.get(), &reader);
    XML_SetElementHandler(
        parser.get(), [](void* data, const char* tag, const char** names) { reader_at(data).start(tag, names); },
        [](void* data, const char* tag) { reader_at(data).end(tag); });
    XML_SetCharacterDataHandler(parser.get(), [](void* data, const char* piece, int size) {
        if (reader_at(data).is_in_scalar) reader_at(data).texts.append(piece, static_cast<std::size_t>(size));
    });
    return XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), 1) == XML_STATUS_OK;
}

}  // namespace peers::expat
