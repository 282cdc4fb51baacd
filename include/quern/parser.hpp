#pragma once

#include <quern/parse.hpp>

namespace quern {

/// Parses one input after another in the same memory. Once that has grown to fit, a sound input allocates nothing.
///
///     quern::parser<quern::atlas::packed> reader;
///     for (std::string_view text : messages) handle(*reader.parse(text));
template <spec Spec>
class parser {
public:
    explicit parser(const limits& bounds = {}) : bounds_(bounds) {}

    /// The result lasts until the next call.
    const result<document_of<Spec>>& parse(borrowed_text text) {
        static_cast<report&>(last_) = report(bounds_);
        *last_ = document_of<Spec>{};
        state_of<Spec> state{};
        detail::route<>{}.build_in<Spec>(last_, text.view(), bounds_, state);
        return last_;
    }

private:
    limits bounds_;
    result<document_of<Spec>> last_{report{}};
};

}  // namespace quern
