#pragma once

#include <string>

#include <quern/derive/layout_tables.hpp>
#include <quern/derive/model.hpp>
#include <quern/derive/tables_of.hpp>

#include "options.hpp"

namespace quern::tool {

// In the notation that was asked for.
std::string in_notation(const term& grammar, const options& given);
std::string in_notation(const layout_tables& layout, const options& given);

template <spec Spec>
std::string describe(const options& given) {
    if constexpr (layout_spec<Spec>) {
        return in_notation(tables_of<Spec>(), given);
    } else {
        return in_notation(model_of<Spec>(), given);
    }
}

}  // namespace quern::tool
