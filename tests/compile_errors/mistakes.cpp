// Each mistake must give the message after it as the only error, within 25 lines. With none chosen, the file compiles.

#include <array>
#include <string>
#include <vector>

#include <quern/derive/write.hpp>
#include <quern/grammar.hpp>
#include <quern/layout.hpp>

namespace {

using namespace quern;

struct record {
    int number = 0;
    std::array<int, 3> triple{};
    list<record> inside;
};

struct other {
    std::string name;
};

struct format;
constexpr auto n = integer<int>;

#if defined(LEFT_RECURSION)  // "sum".*quern: left recursion
constexpr auto body = rule<"sum">(-"-"_t >> recurse<format> >> "+"_t | n);
#elif defined(ENDLESS_LOOP)            // "padding".*quern: this rule repeats something that can match the empty text
constexpr auto body = rule<"padding">(*(-" "_t >> *"."_t));
#elif defined(UNDEFINED_RULE)          // missing.*quern: this type is named in recurse
constexpr auto body = rule<"record", record>(field<&record::number>[recurse<struct missing>]);
#elif defined(FOREIGN_FIELD)           // "record".*quern: this field is not a member of its rule's type
constexpr auto body = rule<"record", record>(field<&other::name>[quoted<>]);
#elif defined(EMPTY_FIELD)             // record::number.*quern: the parser of this field yields no value
constexpr auto body = rule<"record", record>(field<&record::number>["1"_t]);
#elif defined(LIST_OF_STRINGS)         // "names".*quern: a list holds plain data only
constexpr auto body = rule<"names", list<std::string>>(*quoted<>);
#elif defined(WRONG_ELEMENT)           // "names".*quern: the type of this field or rule cannot hold the value
constexpr auto body = rule<"names", std::vector<std::string>>(*real<double>);
#elif defined(UNTYPED_GRAMMAR)         // quern: to be parsed into a document, a grammar must be a rule
constexpr auto body = rule<"numbers">(*n);
#elif defined(LIST_IN_ITSELF)          // quern: a quern::list cannot nest in itself
constexpr auto body = rule<"record", record>("("_t > field<&record::inside>[*recurse<format>] > ")"_t);
#elif defined(TREE_CHECKED_IN_ITSELF)  // "part".*quern: this tree would be built apart inside itself
constexpr auto accept = [](tree::value /*part*/) {};
constexpr auto body = rule<"part", tree::value>(n | as_list["("_t > check<accept>[recurse<format>] > ")"_t]);
#elif defined(NARROW_FIELD)            // record::number.*quern: the type of this field or rule cannot hold the value
constexpr auto body = rule<"record", record>(field<&record::number>[real<double>]);
#elif defined(SEVERAL_VALUES)          // record::number.*quern: this parser can yield several values
constexpr auto body = rule<"record", record>(field<&record::number>[+n]);
#elif defined(SHORT_ARRAY)             // quern: a std::array needs exactly one value for each
constexpr auto body = rule<"record", record>(field<&record::triple>[n >> n >> -n]);
#elif defined(UNBOUND_VALUE)           // quern: this value has nowhere to go
constexpr auto body = rule<"record", record>(field<&record::number>[n] >> n);
#elif defined(UNCOMMITTED_RECORD)      // "line".*quern: a branch of this rule can fail after
constexpr auto body = rule<"line", std::vector<record>>(*(rule<"record", record>(field<&record::number>[n]) >> ";"_t));
#elif defined(OPAQUE_WRITER)           // quern: a stock X3 parser is opaque, so nothing can be written for it
constexpr auto body = rule<"letter", char>(x3::char_);
#elif defined(KEY_WITHOUT_VALUE)       // "map".*quern: a key of as_map may lack its value
constexpr auto body = rule<"map", tree::value>(as_map[*(run_of<ascii::letter> >> -n)]);
#elif defined(TEXT_IN_LAYOUT)          // "byte".*quern: this is for text, and has no meaning in a layout
constexpr auto body = rule<"byte", int>(binary::u8 | binary::i8);
#elif defined(UNANNOUNCED_COUNT)       // quern: nothing announces this count
constexpr auto body = rule<"name", std::string_view>(binary::text(binary::announced) >> binary::padding<1>);
#else
constexpr auto body = rule<"line", std::vector<record>>(*(rule<"record", record>(field<&record::number>[n]) > ";"_t));
#endif

struct format {
    static constexpr auto grammar = body;
};

}  // namespace

int main() {
#if defined(LEFT_RECURSION) || defined(ENDLESS_LOOP) || defined(TEXT_IN_LAYOUT) || defined(UNANNOUNCED_COUNT)
    return validate<format>("") ? 0 : 1;
#elif defined(DANGLING_INPUT)  // quern: a document points into its input
    return parse<format>(std::string("1;")) ? 0 : 1;
#elif defined(OPAQUE_WRITER)
    return write<format>('a') ? 0 : 1;
#elif defined(UNCOMMITTED_RECORD)
    return for_each_record<format>("1;", [](const record& /*one*/) {}) ? 0 : 1;
#else
    return parse<format>("1;") ? 0 : 1;
#endif
}
