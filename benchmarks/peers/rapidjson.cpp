#include <memory>

#ifdef __SSE4_2__
#define RAPIDJSON_SSE42
#endif
#include <rapidjson/document.h>
#include <rapidjson/prettywriter.h>

#include "peers.hpp"

// The text ends with a zero, so RapidJSON can use its vector code.
namespace peers::rapidjson {
namespace {

using namespace ::rapidjson;

constexpr unsigned exact_and_checked = kParseFullPrecisionFlag | kParseValidateEncodingFlag;

bool read_into(auto& handler, std::string_view text) {
    StringStream in(text.data());
    return !Reader().Parse<exact_and_checked>(in, handler).IsError();
}

}  // namespace

bool read(std::string_view text) {
    return !Document().Parse<exact_and_checked>(text.data()).HasParseError();
}

bool validate(std::string_view text) {
    BaseReaderHandler<> nobody;
    return read_into(nobody, text);
}

bool dump(std::string_view text) {
    StringBuffer out;
    Writer<StringBuffer> compact(out);
    return read_into(compact, text);
}

std::function<bool()> writer(std::string_view text) {
    const auto document = std::make_shared<Document>();
    document->Parse<exact_and_checked>(text.data());
    return [document] {
        StringBuffer out;
        PrettyWriter<StringBuffer> indenting(out);
        return document->Accept(indenting.SetIndent(' ', 2));
    };
}

}  // namespace peers::rapidjson
