#pragma once

#include <cstdint>

#include <quern/derive/json_writer.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs {

inline void dump(json_writer& out, const variant& value) {
    switch (value.kind()) {
        case tree::kind::list:
            out.begin_array();
            for (const variant& item : value.items()) dump(out, item);
            out.end_array();
            break;
        case tree::kind::integer:
            out.value(value.as<std::int64_t>().value_or(0));
            break;
        case tree::kind::boolean:
            out.value(value.as<bool>().value_or(false));
            break;
        case tree::kind::real: {
            const std::optional<double> finite = value.as<double>();
            finite ? out.value(*finite) : out.value(nullptr);
            break;
        }
        default:
            out.value(value.text());
    }
}

}  // namespace quern::xcs
