#include <cstddef>
#include <vector>

#include "peers.hpp"
#include "x3.hpp"

namespace peers::x3 {
namespace {

template <auto Column>
constexpr auto keep = [](auto& context) { (document_in(context).*Column).push_back(_attr(context)); };

namespace map {

constexpr auto keep_text = [](auto& context) { document_in(context).texts.push_back(text_of(context)); };

const auto n = double_[keep<&map_columns::numbers>];
const auto point = '(' >> n >> n >> n >> ')';
const auto axis = '[' >> n >> n >> n >> n >> ']';
const auto texture = raw[lexeme[+one_of<quern::byte_set::range('!', '~')>]][keep_text];
const auto face = point >> point >> point >> texture >> (axis >> axis | n >> n) >> n >> n >> n >>
                  *(!one_of<quern::byte_set("(}")> >> n);
const auto text = lexeme['"' >> raw[*~char_('"')][keep_text] >> '"'];
const auto file = *('{' >> *('{' >> *face >> '}' | text >> text) >> '}');
const auto skipper = one_of<quern::byte_set::range('\t', ' ')> | "//" >> rest_of_line;

}  // namespace map

namespace obj {

struct mesh {
    std::vector<float> positions, normals;
    std::vector<int> indices;
    std::vector<std::size_t> face_ends;
};

constexpr auto end_face = [](auto& context) {
    mesh& made = document_in(context);
    made.face_ends.push_back(made.indices.size());
};

const auto p = float_[keep<&mesh::positions>];
const auto n = float_[keep<&mesh::normals>];
const auto index = int_[keep<&mesh::indices>];
const auto corner = lexeme[index >> -('/' >> -index >> -('/' >> index))];
const auto line =
    "v " >> p >> p >> p | "vn " >> n >> n >> n | "f " >> omit[+corner][end_face] | *one_of<~quern::ascii::line_break>;
const auto file = line % eol;

}  // namespace obj
}  // namespace

bool read_map(std::string_view text) {
    return read_all(text, map::file, map::skipper, map_columns(text.size()));
}

bool read_obj(std::string_view text) {
    return read_all(text, obj::file, one_of<quern::ascii::blank>,
                    obj::mesh{with_room<float>(text.size() / 8), with_room<float>(text.size() / 8),
                              with_room<int>(text.size() / 4), with_room<std::size_t>(text.size() / 24)});
}

}  // namespace peers::x3
