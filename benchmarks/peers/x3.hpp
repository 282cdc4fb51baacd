#pragma once

#include <string_view>

#include <benchmark/benchmark.h>
#include <boost/spirit/home/x3.hpp>

#include "documents.hpp"

namespace peers::x3 {

using namespace boost::spirit::x3;

template <quern::byte_set Set>
struct byte_parser : char_parser<byte_parser<Set>> {
    using attribute_type = unused_type;
    static constexpr bool has_attribute = false;

    static bool test(char byte, const auto& /*context*/) { return is_in<Set>(byte); }
};

template <quern::byte_set Set>
inline constexpr byte_parser<Set> one_of{};
inline constexpr auto blanks = one_of<quern::ascii::space>;
inline constexpr auto rest_of_line = *~char_('\n');

// The context's key for the document.
struct output;

auto& document_in(const auto& context) {
    return boost::spirit::x3::get<output>(context);
}

std::string_view text_of(const auto& context) {
    return {_attr(context).begin(), _attr(context).size()};
}

// Left to itself, the compiler stops inlining part of the way down a large grammar. `phrase_parse` and `with` would
// copy the grammar for each call.
[[gnu::flatten]] bool read_all(std::string_view text, const auto& grammar, const auto& skipper, auto document) {
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto skipping = make_context<skipper_tag>(skipper);
    const auto context = make_context<output>(document, skipping);
    const bool matched = grammar.parse(at, end, context, unused, unused);
    skip_over(at, end, context);
    benchmark::DoNotOptimize(&document);
    benchmark::ClobberMemory();
    return matched && at == end;
}

}  // namespace peers::x3
