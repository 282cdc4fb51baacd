#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

#include <quern/compile/dispatch.hpp>
#include <quern/compile/foreign.hpp>
#include <quern/compile/lookahead.hpp>
#include <quern/compile/omit.hpp>
#include <quern/compile/sequence.hpp>
#include <quern/compile/where.hpp>
#include <quern/core/numbering.hpp>
#include <quern/text/internal/boundary.hpp>
#include <quern/text/internal/parser.hpp>
#include <quern/text/literal.hpp>
#include <quern/text/recurse.hpp>
#include <quern/text/skip.hpp>
#include <quern/text/times.hpp>

// Turns an X3 expression into a tree of nodes. This is the only place that knows X3's node types.
namespace quern::detail {

template <class Parser, class Scope, class Where>
struct lowering {
    using type = node<foreign_op<Parser, Where>, Scope>;
};

template <class Parser, class Scope, class Where>
using lower = typename lowering<Parser, Scope, Where>::type;

// The analysis reports it.
template <class Spec>
struct undefined_op : sequence_op {
    using undefined_spec = Spec;
};

template <class Spec, class Scope>
struct spec_lowering {
    using type = node<undefined_op<Spec>, Scope>;
};

template <class Spec, class Scope>
    requires requires { Spec::grammar; }
struct spec_lowering<Spec, Scope> {
    using type = lower<std::remove_cvref_t<decltype(Spec::grammar)>, Scope, grammar_of<Spec>>;
};

using outermost_scope = scope<void, "">;

template <class Spec>
struct tree_of {
    using root = typename spec_lowering<Spec, outermost_scope>::type;
};

template <class Spec>
using root_of = numbered<tree_of<Spec>, 0>;

// A node of `Op` that takes over the children of any parts that are themselves of `Op`.
template <class Op, class Scope, class... Parts>
using flat =
    mp::mp_append<node<Op, Scope>,
                  mp::mp_if<std::is_same<typename Parts::op, Op>, typename Parts::children, mp::mp_list<Parts>>...>;

// Quern's own parsers.

template <class Op, class Scope, class Where>
struct lowering<leaf<Op>, Scope, Where> {
    using type = node<Op, Scope>;
};

template <class Op, class Subject, class Scope, class Where>
struct wrapping {
    using type = node<Op, Scope, lower<Subject, typename Op::template inner_scope<Scope>, subject_in<Where>>>;
};

template <class Op, class Subject, class Scope, class Where>
struct lowering<directive<Op, Subject>, Scope, Where> : wrapping<Op, Subject, Scope, Where> {};

// An argument is a skipper or a place to resume. It is not part of the language, so it goes into the op.
template <class MakeOp, class Subject, class Argument, class Scope, class Where>
    requires(!std::is_same_v<Argument, no_argument>)
struct lowering<directive<MakeOp, Subject, Argument>, Scope, Where>
    : wrapping<typename MakeOp::template fn<lower<Argument, outermost_scope, argument_in<Where>>>, Subject, Scope,
               Where> {};

// A short fixed repeat is spelled out, so that it can join a run of tokens.
template <std::size_t Count, class Subject, class Scope, class Where>
    requires(Count <= 16)
struct lowering<directive<repeat_op<Count, Count>, Subject>, Scope, Where> {
    using type = mp::mp_append<node<sequence_op, Scope>,
                               mp::mp_repeat_c<mp::mp_list<lower<Subject, Scope, subject_in<Where>>>, Count>>;
};

// X3's operators.

template <class Left, class Right, class Scope, class Where>
struct lowering<x3::sequence<Left, Right>, Scope, Where> {
    using type = flat<sequence_op, Scope, lower<Left, Scope, left_in<Where>>, lower<Right, Scope, right_in<Where>>>;
};

template <class Left, class Right, class Scope, class Where>
struct lowering<x3::alternative<Left, Right>, Scope, Where> {
    using type = flat<choice_op, Scope, lower<Left, Scope, left_in<Where>>, lower<Right, Scope, right_in<Where>>>;
};

template <class Item, class Separator, class Scope, class Where>
struct lowering<x3::list<Item, Separator>, Scope, Where> {
    using item = lower<Item, Scope, left_in<Where>>;
    using separator = lower<Separator, Scope, right_in<Where>>;
    using silent_separator = node<omit_op, Scope, separator>;
    using type = flat<sequence_op, Scope, item,
                      node<repeat_op<0, unbounded>, Scope, flat<sequence_op, Scope, silent_separator, item>>>;
};

template <class Left, class Right, class Scope, class Where>
struct lowering<x3::difference<Left, Right>, Scope, Where> {
    using type = flat<sequence_op, Scope, node<lookahead_op<false>, Scope, lower<Right, Scope, right_in<Where>>>,
                      lower<Left, Scope, left_in<Where>>>;
};

template <class Subject, class Scope, class Where>
struct lowering<x3::optional<Subject>, Scope, Where> : wrapping<repeat_op<0, 1>, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::kleene<Subject>, Scope, Where> : wrapping<repeat_op<0, unbounded>, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::plus<Subject>, Scope, Where> : wrapping<repeat_op<1, unbounded>, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::and_predicate<Subject>, Scope, Where> : wrapping<lookahead_op<true>, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::not_predicate<Subject>, Scope, Where> : wrapping<lookahead_op<false>, Subject, Scope, Where> {};

// X3's directives.

template <class Subject, class Scope, class Where>
struct lowering<x3::expect_directive<Subject>, Scope, Where> : wrapping<expect_op, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::lexeme_directive<Subject>, Scope, Where> : wrapping<lexeme_op, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::no_skip_directive<Subject>, Scope, Where> : wrapping<no_skip_op, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::omit_directive<Subject>, Scope, Where> : wrapping<omit_op, Subject, Scope, Where> {};

template <class Subject, class Scope, class Where>
struct lowering<x3::raw_directive<Subject>, Scope, Where> : wrapping<raw_op, Subject, Scope, Where> {};

// X3's terminals.

template <class Scope, class Where>
struct lowering<x3::eps_parser, Scope, Where> {
    using type = node<sequence_op, Scope>;
};

template <class Scope, class Where>
struct lowering<x3::eoi_parser, Scope, Where> {
    using type = node<input_end_op, Scope>;
};

template <class Scope, class Where>
struct lowering<x3::eol_parser, Scope, Where> {
    using type = node<token_op<line_end_scanner>, Scope>;
};

template <class Encoding, class Scope, class Where>
    requires(Where::is_constant && sizeof(typename Encoding::char_type) == 1)
struct lowering<x3::literal_char<Encoding, x3::unused_type>, Scope, Where> {
    static constexpr char byte = Where::get({}).ch;
    using type = node<token_op<text_scanner<fixed_string<2>(std::string_view(&byte, 1))>>, Scope>;
};

template <class Encoding, class Scope, class Where>
    requires(Where::is_constant)
struct lowering<x3::literal_string<const char*, Encoding, x3::unused_type>, Scope, Where> {
    static constexpr std::string_view text = Where::get({}).str;
    using type = node<token_op<text_scanner<fixed_string<text.size() + 1>(text)>>, Scope>;
};

}  // namespace quern::detail
