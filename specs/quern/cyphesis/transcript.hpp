#pragma once

#include <string_view>

#include <quern/grammar.hpp>

namespace quern::cyphesis {

struct message {
    /// `>` from the editor, `<` from the server, or `>>` for the login.
    std::string_view dir;
    /// A list of calls.
    tree::value events;
};

namespace syntax {

// A transcript may be wrapped inside a string.
template <char Quote>
struct string_rules : string_syntax {
    static constexpr char quote = Quote;
    using style = python_escapes<true>;
};

inline constexpr auto string = quoted<string_rules<'\''>> | quoted<string_rules<'"'>>;
inline constexpr auto number = integer_or_real<number_syntax{
    .leading_zeros = false, .not_before = ascii::word | byte_set("."), .past_int64 = false}>;

struct list;
struct tuple;
struct call;

inline constexpr auto value = rule<"value">(string | number | recurse<call> | recurse<tuple> | recurse<list>);
inline constexpr auto comma = attached[","_t];

// Each may be followed by a comma, and all but the last is.
constexpr auto more(const expression auto& item) {
    return *(comma >> item) >> -comma;
}

constexpr auto list_of(const expression auto& item) {
    return as_list["["_t > -(attached[item] >> more(item)) > attached["]"_t]];
}

struct list {
    static constexpr auto grammar = rule<"list">(list_of(value));
};

struct tuple {
    static constexpr auto grammar =
        rule<"tuple">(as_tuple["("_t > -(attached[value] >> ((tuple_mark[comma] >> -(value >> more(value))) | eps)) >
                               attached[")"_t]]);
};

inline constexpr auto keyword = word < ascii::letter | byte_set("_"), ascii::word,
                      "keyword" >> attached["="_t] > attached[value];

struct call {
    static constexpr auto grammar = rule<"call">(as_call[raw["event"_kw | "ething"_kw | "esay"_kw] > attached["("_t] >
                                                         attached[value] > as_map[more(keyword)] > attached[")"_t]]);
};

inline constexpr auto events = field<&message::events>[list_of(recurse<call>)];
inline constexpr auto login = field<&message::dir>[raw[">>"_t]] > "\""_t > attached[events] > attached["\""_t];
inline constexpr auto plain = field<&message::dir>[raw[one_of<byte_set("<>"), "'<' or '>'">]] > events;
inline constexpr auto between_tokens =
    skip(one_of<ascii::space | byte_set("\f")> | line_comment<"#"> | ("\\"_t >> eol));

}  // namespace syntax

/// A session of Cyphesis, as a list of messages. Nothing in it is evaluated.
///
///     const auto messages = quern::parse<quern::cyphesis::transcript>(text);
///     for (const auto& message : *messages) count += message.events.size();
struct transcript {
    static constexpr auto grammar = rule<"transcript", list<message>>(syntax::between_tokens[recover_lines(
        one_of<byte_set("<>")>)[*new_line[rule<"message", message>(syntax::login | syntax::plain)] > eoi]]);
};

/// One event, with or without double quotes round it, as a call.
struct single_event {
    static constexpr auto grammar = rule<"event", tree::value>(
        syntax::between_tokens[recurse<syntax::call> | ("\""_t > recurse<syntax::call> > "\""_t)]);
};

}  // namespace quern::cyphesis
