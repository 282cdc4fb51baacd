#pragma once

// All that a text grammar is written with, and the calls that run one.

#include <quern/compile/fused.hpp>
#include <quern/parse.hpp>
#include <quern/text/by_reference.hpp>
#include <quern/text/bytes.hpp>
#include <quern/text/check.hpp>
#include <quern/text/comment.hpp>
#include <quern/text/constant.hpp>
#include <quern/text/field.hpp>
#include <quern/text/integer.hpp>
#include <quern/text/layout.hpp>
#include <quern/text/literal.hpp>
#include <quern/text/mistake.hpp>
#include <quern/text/numeric.hpp>
#include <quern/text/python_escapes.hpp>
#include <quern/text/quoted.hpp>
#include <quern/text/rarely.hpp>
#include <quern/text/real.hpp>
#include <quern/text/recover.hpp>
#include <quern/text/recover_lines.hpp>
#include <quern/text/recurse.hpp>
#include <quern/text/rule.hpp>
#include <quern/text/skip.hpp>
#include <quern/text/terminal.hpp>
#include <quern/text/times.hpp>
#include <quern/text/transform.hpp>
#include <quern/text/xml_escapes.hpp>
#include <quern/tree/build.hpp>
#include <quern/tree/operators.hpp>
