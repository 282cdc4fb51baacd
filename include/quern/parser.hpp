#pragma once

#include <utility>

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
        arena memory = std::move(last_).take_memory();
        memory.recycle(text.view().size());
        state_of<Spec> state{};
        last_ = detail::route<>{}.build<Spec>(text.view(), bounds_, state, std::move(memory));
        return last_;
    }

private:
    limits bounds_;
    result<document_of<Spec>> last_{report{}};
};

}  // namespace quern
