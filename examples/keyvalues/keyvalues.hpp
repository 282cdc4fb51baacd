#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <quern/grammar.hpp>

// Valve's KeyValues text, as in .vmt, .acf and gameinfo.txt.
namespace keyvalues {
using namespace quern::dsl;
using quern::ascii::space;

struct entry {
    std::string_view key;
    std::optional<std::string_view> value;  // A block has none.
    std::optional<std::string_view> condition;
    std::vector<entry> children;  // Not a map, since keys repeat.
};
struct document {
    std::vector<std::string_view> bases, includes;
    std::vector<entry> entries;
};

// A backslash is no escape here: real files have "models\tree" and "C:\Games\".
struct verbatim : quern::string_syntax {
    using style = quern::no_escapes;
};
inline constexpr byte_set bare = ~(space | byte_set("\"{}"));
inline constexpr auto token = quoted<verbatim> | word<bare - byte_set("["), bare>;

inline constexpr auto test = run_of<~(quern::ascii::line_break | byte_set("]")), "condition">;
inline constexpr auto condition = field<&entry::condition>[lexeme["["_t > test > "]"_t]];

struct entry_rule;
inline constexpr auto key = field<&entry::key>[rule<"key">(token)];
inline constexpr auto value = field<&entry::value>[rule<"value">(token)];
inline constexpr auto block = "{"_t > indented[*field<&entry::children>[recurse<entry_rule>]] > "}"_t;

struct entry_rule {
    static constexpr auto grammar =
        rule<"entry", entry>(new_line[key] > ((value >> -condition) | (-condition >> block)));
};

inline constexpr auto base = new_line[ikeyword_in<"#base", bare>] > field<&document::bases>[rule<"file name">(token)];
inline constexpr auto include =
    new_line[ikeyword_in<"#include", bare>] > field<&document::includes>[rule<"file name">(token)];

struct file {
    static constexpr auto grammar = rule<"file", document>(
        skip(one_of<space> | line_comment<"//">)[*(base | include | field<&document::entries>[entry_rule::grammar])]);
};

}  // namespace keyvalues
