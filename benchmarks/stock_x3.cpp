#include "stock_x3.hpp"

#include <array>
#include <bit>
#include <cstdint>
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

// A flat array of values, which is the cheapest tree that X3 can build.
struct tape {
    struct cell {
        char kind;
        std::uint32_t size;
        std::uint64_t bits;
    };

    std::vector<cell> cells;
    std::vector<std::size_t> open;
};

template <char Kind>
constexpr auto add = [](auto& context) {
    std::vector<tape::cell>& cells = x3::get<tape>(context).get().cells;
    const auto& value = x3::_attr(context);
    if constexpr (requires { value.size(); }) {
        cells.push_back({Kind, static_cast<std::uint32_t>(value.size()), std::bit_cast<std::uint64_t>(value.begin())});
    } else if constexpr (sizeof value == sizeof(std::uint64_t)) {
        cells.push_back({Kind, 0, std::bit_cast<std::uint64_t>(value)});
    } else {
        cells.push_back({Kind, 0, 0});
    }
};

constexpr auto open = [](auto& context) {
    tape& made = x3::get<tape>(context);
    made.open.push_back(made.cells.size());
    made.cells.push_back({'[', 0, 0});
};

constexpr auto close = [](auto& context) {
    tape& made = x3::get<tape>(context);
    made.cells[made.open.back()].bits = made.cells.size();
    made.open.pop_back();
};

// Quicker than X3's own sets, which test a bit.
struct word_byte : x3::char_parser<word_byte> {
    using attribute_type = x3::unused_type;
    static constexpr bool has_attribute = false;

    static bool test(char byte, const auto& /*context*/) {
        static constexpr auto table = [] {
            std::array<bool, 256> is_in{};
            for (std::size_t one = '!'; one < is_in.size(); ++one)
                is_in[one] = std::string_view(";={},\"$").find(static_cast<char>(one)) == std::string_view::npos;
            return is_in;
        }();
        return table[static_cast<unsigned char>(byte)];
    }
};

namespace xcs {

constexpr word_byte letter;
const auto word = x3::raw[x3::lexeme[+letter]];
const auto string = x3::lexeme['"' >> x3::raw[*(~x3::char_("\"\\") | '\\' >> x3::char_("\"\\nrt"))][add<'s'>] >> '"'];
const auto scalar = x3::lexeme[(x3::int64 >> !letter)[add<'i'>] | (x3::double_ >> !letter)[add<'d'>] |
                               ("true" >> !letter)[add<'t'>] | ("false" >> !letter)[add<'f'>]];
const x3::rule<struct list_id> list;
const auto part = string | scalar | word[add<'s'>] | x3::lexeme['$' >> word[add<'$'>]] | list;
const auto value = x3::omit[part % x3::lit(',')[add<','>]];
const auto placed = x3::raw[value][add<'p'>];
const auto list_def = x3::lit('{')[open] >> *value >> x3::lit('}')[close];
BOOST_SPIRIT_DEFINE(list)
const auto statement = word[add<'n'>] >> (x3::lit('=')[add<'='>] >> placed | *placed) >> (';' | x3::eoi);
const auto skipper = x3::char_('\t', ' ') | "//" >> *~x3::char_('\n') | "/*" >> *(x3::char_ - "*/") >> "*/";

}  // namespace xcs

// Left to itself, the compiler stops inlining part of the way down a large grammar.
[[gnu::flatten]] bool read_all(std::string_view text, const auto& grammar, const auto& skipper) {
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

std::size_t read_xcs(std::string_view text) {
    tape made;
    made.cells.reserve(text.size() / 5);
    return read_all(text, x3::with<tape>(std::ref(made))[*(xcs::statement | ';')], xcs::skipper) ? made.cells.size()
                                                                                                 : 0;
}

}  // namespace stock_x3
