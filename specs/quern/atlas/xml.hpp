#pragma once

#include <cstdint>

#include <quern/atlas/greeting.hpp>
#include <quern/grammar.hpp>

namespace quern::atlas {
namespace xml_syntax {

struct content_rules : string_syntax {
    static constexpr byte_set ends{"<"};
    using style = xml_escapes<true>;
};

template <char Quote>
struct attribute_rules : string_syntax {
    static constexpr char quote = Quote;
    using style = xml_escapes<false>;
};

inline constexpr auto space = omit[run_of<ascii::space, "blank">];
inline constexpr auto between_tags = skip(one_of<ascii::space>);
// A tag's `<` comes before each of these, so that the next byte tells them from an element.
inline constexpr auto remark = block_comment<"!--", "-->"> | block_comment<"?", "?>">;

inline constexpr auto attribute_value = quoted<attribute_rules<'"'>> | quoted<attribute_rules<'\''>>;
inline constexpr auto equals = -space >> "="_t >> -space;
inline constexpr byte_set name_bytes = ascii::word | byte_set(":.-") | ~ascii::all;
inline constexpr auto name_word = "name"_t >> !one_of<name_bytes>;
inline constexpr auto unused = quirk<"unused-attribute", "this attribute means nothing here, and is not kept">;
inline constexpr auto any_attribute = omit[run_of<name_bytes, "attribute"> >> equals >> attribute_value];

inline constexpr auto name =
    rule<"name attribute">((" name="_t >> attribute_value) | (space >> *(unused[any_attribute - name_word] >> space) >>
                                                              name_word >> equals >> attribute_value));
inline constexpr auto other_attributes = space >> *(unused[any_attribute] >> -space);

constexpr auto closing(const expression auto& tag) {
    return lexeme["</"_t >> tag >> (">"_t | (space >> ">"_t))];
}

// What follows the attributes: `>`, the content and the closing tag, or else `/>`.
constexpr auto element(const expression auto& tag, const expression auto& key, const expression auto& content,
                       const expression auto& empty) {
    return tag > key > -other_attributes > ((">"_t > content) | ("/>"_t >> empty));
}

inline constexpr auto padding = +(space | ("<"_t >> remark));
inline constexpr number_syntax number_rules = syntax::number_rules;
inline constexpr auto whole = integer<std::int64_t, number_rules>;
inline constexpr auto whole_part =
    (integer<std::int64_t> | (-omit[one_of<byte_set("+-")>] >> constant<std::int64_t{0}>)) >>
    omit[word<byte_set(".eE"), ascii::digit | byte_set("eE+-")>];
inline constexpr auto int_value =
    whole | quirk<"not-an-int", "only the digits before the point or the exponent of this int are kept">[whole_part];

template <auto Zero>
constexpr auto number_in(const expression auto& tag, const expression auto& number) {
    const auto padded = -padding >> (number | constant<Zero>) >> -padding;
    return (number >> (closing(tag) | (padding >> closing(tag)))) | (padded > closing(tag));
}

struct items;
struct members;

constexpr auto element_with(const expression auto& key) {
    return "<"_t >>
           (element("string"_kw, key, (unquoted<content_rules> | raw[eps]) > closing("string"_t), raw[eps]) |
            element("float"_kw, key, number_in<0.0>("float"_t, real<double, number_rules>), constant<0.0>) |
            element("int"_kw, key, number_in<std::int64_t{0}>("int"_t, int_value), constant<std::int64_t{0}>) |
            element("map"_kw, key, recurse<members>, as_map[eps]) |
            element("list"_kw, key, recurse<items>, as_list[eps]) |
            element("none"_kw, key, -padding > closing("none"_t) > constant<nullptr>, constant<nullptr>) | remark);
}

constexpr auto content_of(const expression auto& tag, const expression auto& key) {
    return between_tags[indented[*new_line[lexeme[rule<"element">(element_with(key))]]] > closing(tag)];
}

struct items {
    static constexpr auto grammar = rule<"list">(as_list[content_of("list"_t, eps)]);
};

struct members {
    static constexpr auto grammar = rule<"map">(as_map[content_of("map"_t, name)]);
};

inline constexpr auto object = rule<"map", tree::value>(lexeme[element("<map"_kw, eps, recurse<members>, as_map[eps])]);

inline constexpr auto literal =
    ("\""_t >> -run_of<~byte_set("\"")> >> "\""_t) | ("'"_t >> -run_of<~byte_set("'")> >> "'"_t);
inline constexpr auto subset = "["_t >> *(run_of<~byte_set("]\"'<")> | literal | ("<"_t >> -remark)) >> "]"_t;
inline constexpr auto doctype = omit["<!DOCTYPE"_kw > *(run_of<~byte_set("[>\"'")> | literal | subset) > ">"_t];
inline constexpr auto aside = block_comment<"<!--", "-->"> | block_comment<"<?", "?>">;

// Old servers ended a world's dump with a second opening tag.
inline constexpr auto ending =
    closing("atlas"_t) | quirk<"unclosed", "this should be </atlas>">["<atlas>"_t] | syntax::never_closed[eoi];
inline constexpr auto root = lexeme["<atlas"_kw > -other_attributes] >
                             ((attached[">"_t] > indented[*(new_line[object] | aside)] > ending) | attached["/>"_t]);

}  // namespace xml_syntax

/// An Atlas stream in XML, as a `tree::value` that lists its maps. No entity of a DOCTYPE is ever expanded.
///
///     const auto objects = quern::parse<quern::atlas::xml>(R"(<atlas><map><int name="age">7</int></map></atlas>)");
struct xml {
    static constexpr auto grammar = rule<"stream", tree::value>(
        xml_syntax::between_tags[as_list[(-syntax::greeting >> *(xml_syntax::aside | lexeme[xml_syntax::doctype])) >
                                         xml_syntax::root > *xml_syntax::aside]]);
};

}  // namespace quern::atlas
