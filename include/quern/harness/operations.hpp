#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include <quern/derive/write.hpp>
#include <quern/harness/kept.hpp>
#include <quern/harness/operation.hpp>

namespace quern::harness {

/// What can be timed on `text`, which must outlive the operations. There are none if it has an error.
template <spec Spec>
result<std::vector<operation>> operations_on(std::string_view text) {
    const auto parsed = std::make_shared<const result<document_of<Spec>>>(parse<Spec>(text));
    std::vector<operation> all;
    if (*parsed) {
        all.push_back({"parse", text.size(), [text] { return kept(parse<Spec>(text)); }});
        all.push_back({"validate", text.size(), [text] { return kept(validate<Spec>(text)); }});
        if constexpr (writable<Spec>) {
            if (const result<std::string> written = write<Spec>(**parsed))
                all.push_back({"write", written->size(), [parsed] { return kept(write<Spec>(**parsed)); }});
        }
    }
    return result<std::vector<operation>>::of(std::move(all), *parsed);
}

}  // namespace quern::harness
