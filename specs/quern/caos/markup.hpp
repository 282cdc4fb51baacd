#pragma once

#include <string>

#include <quern/grammar.hpp>

namespace quern::caos {
namespace help_syntax {

constexpr auto tag(const expression auto& names) {
    return "<"_t >> -"/"_t >> names >> -omit[run_of<~byte_set("<>")>] >> ">"_t;
}

template <char Byte>
inline constexpr auto give = constant<Byte>;

// Any other `<` is text, as in "< 1.0" and "<name>".
inline constexpr auto paragraph =
    tag("p"_ikw | "table"_ikw | "pre"_ikw | "ul"_ikw | "ol"_ikw) >> give<'\n'> >> give<'\n'>;
inline constexpr auto line = (!"</"_t >> tag("br"_ikw | "tr"_ikw | "li"_ikw | "hr"_ikw)) >> give<'\n'>;
inline constexpr auto cell = tag("td"_ikw | "th"_ikw) >> give<' '>;
inline constexpr auto style =
    tag("i"_ikw | "b"_ikw | "u"_ikw | "a"_ikw | "em"_ikw | "strong"_ikw | "tt"_ikw | "code"_ikw | "font"_ikw |
        "sub"_ikw | "sup"_ikw | "tbody"_ikw | "tr"_ikw | "li"_ikw | "br"_ikw);

inline constexpr auto entity = ("&lt;"_t >> give<'<'>) | ("&gt;"_t >> give<'>'>) | ("&amp;"_t >> give<'&'>) |
                               ("&quot;"_t >> give<'"'>) | ("&nbsp;"_t >> give<' '>);
inline constexpr auto link = "@#"_t >> run_of<~byte_set("@<\r\n")> >> "@"_t;
inline constexpr auto blank = (eol >> give<'\n'>) | ("\t"_t >> give<' '>);
inline constexpr auto words = run_of<~byte_set("<&@\r\n\t")> | one_of<byte_set("<&@")>;

}  // namespace help_syntax

/// A command's description, as the text that is left without its HTML and the marks of its links.
struct markup {
    static constexpr auto grammar = rule<"description", std::string>(
        *(help_syntax::paragraph | help_syntax::line | help_syntax::cell | help_syntax::style | help_syntax::entity |
          help_syntax::link | help_syntax::blank | help_syntax::words));
};

}  // namespace quern::caos
