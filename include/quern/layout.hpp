#pragma once

// All that a binary layout is written with, and the calls that run one. `zlib` and `gzip` are in io/compressed.hpp.

#include <quern/binary/array.hpp>
#include <quern/binary/bits.hpp>
#include <quern/binary/constraints.hpp>
#include <quern/binary/internal/driver.hpp>
#include <quern/binary/magic.hpp>
#include <quern/binary/numbers.hpp>
#include <quern/binary/offset.hpp>
#include <quern/binary/only_if.hpp>
#include <quern/binary/quantity.hpp>
#include <quern/binary/region.hpp>
#include <quern/binary/size.hpp>
#include <quern/binary/strings.hpp>
#include <quern/binary/tagged.hpp>
#include <quern/binary/tolerated.hpp>
#include <quern/binary/view.hpp>
#include <quern/parse.hpp>

namespace quern::binary {

// What a layout shares with a grammar.
using dsl::check;
using dsl::constant;
using dsl::eps;
using dsl::field;
using dsl::locate;
using dsl::omit;
using dsl::or_more;
using dsl::recurse;
using dsl::rule;
using dsl::times;
using dsl::transform;

}  // namespace quern::binary
