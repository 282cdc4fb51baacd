#include "stock_x3.hpp"

#include <vector>

#include <benchmark/benchmark.h>
#include <boost/spirit/home/x3.hpp>

namespace stock_x3 {
namespace {

namespace x3 = boost::spirit::x3;

template <class T>
struct column {
    explicit column(std::size_t room) { values.reserve(room); }

    auto keep() {
        return [this](auto& context) { values.push_back(x3::_attr(context)); };
    }

    std::vector<T> values;
};

bool read_all(std::string_view text, const auto& grammar, const auto& skipper) {
    const char* at = text.data();
    const char* const end = at + text.size();
    const bool matched = x3::phrase_parse(at, end, grammar, skipper);
    benchmark::ClobberMemory();
    return matched && at == end;
}

}  // namespace

std::size_t read_map(std::string_view text) {
    using view = boost::iterator_range<const char*>;
    column<double> numbers(text.size() / 4);
    column<view> textures(text.size() / 60);
    column<view> strings(text.size() / 60);
    const auto n = x3::double_[numbers.keep()];
    const auto point = '(' >> n >> n >> n >> ')';
    const auto axis = '[' >> n >> n >> n >> n >> ']';
    const auto texture = x3::raw[x3::lexeme[+x3::char_('!', '~')]][textures.keep()];
    const auto face =
        point >> point >> point >> texture >> (axis >> axis | n >> n) >> n >> n >> n >> *(!x3::char_("(}") >> n);
    const auto string = x3::lexeme['"' >> x3::raw[*~x3::char_('"')][strings.keep()] >> '"'];
    const auto entity = '{' >> *('{' >> *face >> '}' | string >> string) >> '}';
    const auto skipper = x3::char_('\t', ' ') | "//" >> *~x3::char_('\n');
    return read_all(text, *entity, skipper) ? textures.values.size() : 0;
}

std::size_t read_obj(std::string_view text) {
    column<float> positions(text.size() / 8);
    column<float> normals(text.size() / 8);
    column<int> indices(text.size() / 4);
    std::vector<std::size_t> face_ends;
    face_ends.reserve(text.size() / 24);
    const auto p = x3::float_[positions.keep()];
    const auto n = x3::float_[normals.keep()];
    const auto index = x3::int_[indices.keep()];
    const auto corner = x3::lexeme[index >> -('/' >> -index >> -('/' >> index))];
    const auto face = x3::omit[+corner][([&] { face_ends.push_back(indices.values.size()); })];
    const auto line = "v " >> p >> p >> p | "vn " >> n >> n >> n | "f " >> face | *~x3::char_("\r\n");
    return read_all(text, line % x3::eol, x3::lit(' ') | '\t') ? face_ends.size() : 0;
}

}  // namespace stock_x3
