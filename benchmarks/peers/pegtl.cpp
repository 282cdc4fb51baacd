#include <charconv>
#include <cstdint>
#include <type_traits>

#include <benchmark/benchmark.h>
#include <fast_float/fast_float.h>
#include <tao/pegtl.hpp>

#include "documents.hpp"
#include "peers.hpp"

namespace peers::pegtl {
namespace {

using namespace tao::pegtl;
using quern::byte_set;

template <byte_set Set>
struct one_of {
    using rule_t = one_of;
    using subs_t = empty_list;

    static bool match(auto& in) {
        if (in.empty() || !is_in<Set>(in.peek_char())) return false;
        in.bump_in_this_line();
        return true;
    }
};

// Converts as it matches, so that no digit is read twice.
template <bool TellsIntegers>
struct number {
    using rule_t = number;
    using subs_t = empty_list;

    template <apply_mode, rewind_mode, template <class...> class, template <class...> class>
    static bool match(auto& in, auto& document) {
        if constexpr (TellsIntegers) {
            std::int64_t integer = 0;
            const auto [stop, error] = std::from_chars(in.current(), in.end(), integer);
            if (error == std::errc{} && (stop == in.end() || !is_in<byte_set(".eE")>(*stop))) {
                document.add('i', integer);
                return move_to(in, stop);
            }
        }
        double real = 0;
        const auto [stop, error] = fast_float::from_chars(in.current(), in.end(), real);
        if (error != std::errc{}) return false;
        if constexpr (TellsIntegers) {
            document.add('d', real);
        } else {
            document.numbers.push_back(real);
        }
        return move_to(in, stop);
    }

    static bool move_to(auto& in, const char* stop) {
        in.bump_in_this_line(static_cast<std::size_t>(stop - in.current()));
        return true;
    }
};

template <class Rule>
struct kept : Rule {};
template <char Bracket>
struct opening : one<Bracket> {};
template <char Bracket>
struct closing : one<Bracket> {};
template <char... Letters>
struct constant : string<Letters...> {};

template <class Rule>
struct build : nothing<Rule> {};
template <class Rule>
struct build<kept<Rule>> {
    static void apply(const auto& in, tape& made) { made.add('s', in.string_view()); }
    static void apply(const auto& in, map_columns& made) { made.texts.push_back(in.string_view()); }
};
template <char Bracket>
struct build<opening<Bracket>> {
    static void apply0(tape& made) { made.open(Bracket); }
};
template <char Bracket>
struct build<closing<Bracket>> {
    static void apply0(tape& made) { made.close(); }
};
template <char First, char... Rest>
struct build<constant<First, Rest...>> {
    static void apply0(tape& made) { made.add(First); }
};

template <class Gap, class... Tokens>
using spaced = seq<seq<Tokens, Gap>...>;
template <class Byte>
using in_quotes = seq<one<'"'>, kept<star<Byte>>, one<'"'>>;
template <char Open, class Item, char Close, class Gap>
using container = seq<opening<Open>, Gap, opt<Item, star<one<','>, Gap, Item>>, closing<Close>>;
template <class... Opener>
using gap_with_comments = star<sor<one_of<quern::ascii::space>, seq<Opener..., star<not_one<'\n'>>>>>;

namespace map {

using gap = gap_with_comments<two<'/'>>;
template <class... Tokens>
using tokens = spaced<gap, Tokens...>;
using n = number<false>;
using point = tokens<one<'('>, n, n, n, one<')'>>;
using axis = tokens<one<'['>, n, n, n, n, one<']'>>;
struct face : seq<point, point, point, tokens<kept<plus<range<'!', '~'>>>>, sor<seq<axis, axis>, tokens<n, n>>,
                  tokens<n, n, n>, star<not_at<one<'(', '}'>>, tokens<n>>> {};
template <class Item>
using block = seq<one<'{'>, gap, star<Item>, one<'}'>, gap>;
using text = in_quotes<not_one<'"'>>;
struct file : seq<gap, star<block<sor<block<face>, tokens<text, text>>>>, eof> {};

}  // namespace map

namespace json {

using gap = star<one_of<quern::ascii::space>>;
using escape = seq<one<'\\'>, sor<one_of<byte_set("\"\\/bfnrt")>, seq<one<'u'>, rep<4, xdigit>>>>;
using text = in_quotes<sor<one_of<plain_in_string & quern::ascii::all>, escape, utf8::range<0x80, 0x10FFFF>>>;
struct value;
struct list : container<'[', value, ']', gap> {};
struct object : container<'{', seq<spaced<gap, text, one<':'>>, value>, '}', gap> {};
struct value : seq<sor<text, seq<at<one<'{'>>, object>, seq<at<one<'['>>, list>, constant<'t', 'r', 'u', 'e'>,
                       constant<'f', 'a', 'l', 's', 'e'>, constant<'n', 'u', 'l', 'l'>, number<true>>,
                   gap> {};
struct file : seq<gap, value, eof> {};

}  // namespace json

namespace bach {

using gap = gap_with_comments<one<'#'>>;
using text = in_quotes<sor<one_of<~byte_set("\"\\")>, seq<one<'\\'>, any>>>;
using name = sor<kept<plus<one_of<in_bach_name>>>, text>;
struct value;
struct list : container<'[', value, ']', gap> {};
struct object : container<'{', seq<spaced<gap, name, one<':'>>, value>, '}', gap> {};
struct value : seq<sor<text, seq<at<one<'{'>>, object>, seq<at<one<'['>>, list>, number<true>>, gap> {};
struct file : seq<gap, value, eof> {};

}  // namespace bach

template <class Grammar, class Document>
[[gnu::flatten]] bool read_all(std::string_view text) {
    Document document(text.size());
    memory_input<tracking_mode::lazy, eol::lf_crlf, const char*> in(text.data(), text.size(), "");
    const bool matched = parse<Grammar, build>(in, document);
    benchmark::DoNotOptimize(&document);
    benchmark::ClobberMemory();
    return matched;
}

}  // namespace

bool read_map(std::string_view text) {
    return read_all<map::file, map_columns>(text);
}

bool read_json(std::string_view text) {
    return read_all<json::file, tape>(text);
}

bool read_bach(std::string_view text) {
    return read_all<bach::file, tape>(text);
}

}  // namespace peers::pegtl
