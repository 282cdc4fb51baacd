#pragma once

#include <string>
#include <string_view>

#include <quern/text/internal/parse_state.hpp>

namespace quern {

/// Lets a `check` or a `transform` report a problem at the start of the text that it was given.
class reporter {
public:
    reporter(detail::parse_state& state, std::string_view text, std::string_view rule)
        : state_(&state), text_(text), rule_(rule) {}

    /// The text that the subject matched.
    [[nodiscard]] std::string_view text() const { return text_; }

    /// Fails the enclosing rules up to the nearest recovery, as a syntax error does.
    void error(std::string_view code, std::string_view message) const {
        state_->fail({.at = text_.data(),
                      .resume = text_.data() + text_.size(),
                      .rule = rule_,
                      .code = std::string(code.empty() ? "invalid" : code),
                      .message = std::string(message)});
    }

    void warning(std::string_view code, std::string_view message) const {
        state_->problems.add(severity::warning, [&] {
            return diagnostic{.code = std::string(code),
                              .message = std::string(message),
                              .offset = state_->offset_of(text_.data()),
                              .rule = std::string(rule_)};
        });
    }

private:
    detail::parse_state* state_;
    std::string_view text_;
    std::string_view rule_;
};

}  // namespace quern
