#pragma once

// The parts of X3 that quern reads. They compile in two thirds of the time of <boost/spirit/home/x3.hpp>.

#include <version>

#include <boost/version.hpp>

// An older Boost does not know that libc++ has dropped std::unary_function.
#if defined(_LIBCPP_VERSION) && BOOST_VERSION < 108100 && !defined(BOOST_NO_CXX98_FUNCTION_BASE)
#define BOOST_NO_CXX98_FUNCTION_BASE 1
#endif

#if !defined(__cpp_rtti) && !defined(BOOST_SPIRIT_X3_NO_RTTI)
#define BOOST_SPIRIT_X3_NO_RTTI
#endif

// Some of the headers below use this one without including it.
#include <boost/spirit/home/x3/support/traits/tuple_traits.hpp>

#include <boost/spirit/home/x3/auxiliary/eoi.hpp>
#include <boost/spirit/home/x3/auxiliary/eol.hpp>
#include <boost/spirit/home/x3/auxiliary/eps.hpp>
#include <boost/spirit/home/x3/char/char.hpp>
#include <boost/spirit/home/x3/directive/expect.hpp>
#include <boost/spirit/home/x3/directive/lexeme.hpp>
#include <boost/spirit/home/x3/directive/no_skip.hpp>
#include <boost/spirit/home/x3/directive/omit.hpp>
#include <boost/spirit/home/x3/directive/raw.hpp>
#include <boost/spirit/home/x3/operator.hpp>
#include <boost/spirit/home/x3/string/literal_string.hpp>

namespace quern {

namespace x3 = boost::spirit::x3;

inline namespace dsl {
using x3::eoi;
using x3::eol;
using x3::eps;
using x3::expect;
using x3::lexeme;
using x3::no_skip;
using x3::omit;
using x3::raw;
}  // namespace dsl

}  // namespace quern
