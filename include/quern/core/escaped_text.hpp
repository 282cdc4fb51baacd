#pragma once

#include <string>
#include <string_view>

namespace quern {

/// A string as its source spells it, decoded on request.
class escaped_text {
public:
    using decoder = void (*)(std::string_view spelling, std::string& out);

    constexpr escaped_text() = default;
    /// With no decoder, the spelling is the text.
    constexpr explicit escaped_text(std::string_view spelling, decoder decode = nullptr)
        : spelling_(spelling), decode_(decode) {}

    /// The bytes between the quotes, which are the text itself unless `has_escapes`.
    [[nodiscard]] constexpr std::string_view spelling() const { return spelling_; }
    [[nodiscard]] constexpr bool has_escapes() const { return decode_ != nullptr; }
    [[nodiscard]] constexpr decoder decoding() const { return decode_; }

    void append_to(std::string& out) const {
        if (has_escapes()) {
            decode_(spelling_, out);
        } else {
            out += spelling_;
        }
    }
    [[nodiscard]] std::string decoded() const {
        std::string text;
        append_to(text);
        return text;
    }
    /// The text, with no copy unless it has escapes. Then it is in `scratch`.
    [[nodiscard]] std::string_view view(std::string& scratch) const {
        if (!has_escapes()) return spelling_;
        scratch.clear();
        append_to(scratch);
        return scratch;
    }

    friend bool operator==(const escaped_text& text, std::string_view other) {
        std::string scratch;
        return text.view(scratch) == other;
    }

private:
    std::string_view spelling_;
    decoder decode_ = nullptr;
};

}  // namespace quern
