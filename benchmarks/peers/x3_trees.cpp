#include <cstdint>

#include "peers.hpp"
#include "x3.hpp"

namespace peers::x3 {
namespace {

using quern::byte_set;

template <char Kind>
constexpr auto mark = [](auto& context) { document_in(context).add(Kind); };
template <char Kind>
constexpr auto add_number = [](auto& context) { document_in(context).add(Kind, _attr(context)); };
template <char Kind>
constexpr auto add_text = [](auto& context) { document_in(context).add(Kind, text_of(context)); };
template <char Kind>
constexpr auto open = [](auto& context) { document_in(context).open(Kind); };
constexpr auto close = [](auto& context) { document_in(context).close(); };

auto string_with(const auto& escape) {
    return lexeme['"' >> raw[*(one_of<plain_in_string> | '\\' >> escape)][add_text<'s'>] >> '"'];
}
auto list_of(const auto& item) {
    return lit('[')[open<'['>] >> -(item % ',') >> lit(']')[close];
}
auto map_of(const auto& member) {
    return lit('{')[open<'{'>] >> -(member % ',') >> lit('}')[close];
}

const auto number = lexeme[(int64 >> !one_of<byte_set(".eE")>)[add_number<'i'>] | double_[add_number<'d'>]];

namespace json {

const auto text = string_with(one_of<byte_set("\"\\/bfnrt")> | 'u' >> repeat(4)[one_of<quern::ascii::hex_digit>]);
const rule<struct json_id> container;
const auto value = text | &one_of<byte_set("[{")> >> container | number | lit("true")[mark<'t'>] |
                   lit("false")[mark<'f'>] | lit("null")[mark<'n'>];
const auto container_def = map_of(text >> ':' >> value) | list_of(value);
BOOST_SPIRIT_DEFINE(container)

}  // namespace json

namespace bach {

const auto text = lexeme['"' >> raw[*(one_of<~byte_set("\"\\")> | '\\' >> char_)][add_text<'s'>] >> '"'];
const auto name = raw[lexeme[+one_of<in_bach_name>]][add_text<'s'>] | text;
const rule<struct bach_id> container;
const auto value = text | &one_of<byte_set("[{")> >> container | number;
const auto container_def = map_of(name >> ':' >> value) | list_of(value);
BOOST_SPIRIT_DEFINE(container)
const auto skipper = blanks | '#' >> rest_of_line;

}  // namespace bach

namespace xcs {

constexpr auto letter = one_of<byte_set::range('!', 255) - byte_set(";={},\"$")>;
const auto word = raw[lexeme[+letter]];
const auto scalar = lexeme[(int64 >> !letter)[add_number<'i'>] | (double_ >> !letter)[add_number<'d'>] |
                           ("true" >> !letter)[mark<'t'>] | ("false" >> !letter)[mark<'f'>]];
const rule<struct list_id> list;
const auto part =
    string_with(one_of<byte_set("\"\\nrt")>) | scalar | word[add_text<'s'>] | lexeme['$' >> word[add_text<'$'>]] | list;
const auto value = omit[part % lit(',')[mark<','>]];
const auto placed = raw[value][add_text<'p'>];
const auto list_def = lit('{')[open<'{'>] >> *value >> lit('}')[close];
BOOST_SPIRIT_DEFINE(list)
const auto statement = word[add_text<'n'>] >> (lit('=')[mark<'='>] >> placed | *placed) >> (';' | eoi);
const auto script = *(statement | ';');
const auto skipper = blanks | "//" >> rest_of_line | "/*" >> *(char_ - "*/") >> "*/";

}  // namespace xcs
}  // namespace

bool read_json(std::string_view text) {
    return read_all(text, json::value, blanks, tape(text.size()));
}

bool read_bach(std::string_view text) {
    return read_all(text, bach::container, bach::skipper, tape(text.size()));
}

bool read_xcs(std::string_view text) {
    return read_all(text, xcs::script, xcs::skipper, tape(text.size()));
}

}  // namespace peers::x3
