#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>

namespace quern {

/// Input that outlives the call: anything that converts to `std::string_view`, except a temporary string.
class borrowed_text {
public:
    template <std::convertible_to<std::string_view> Text>
    constexpr borrowed_text(Text&& text) : view_(text) {
        static_assert(std::is_lvalue_reference_v<Text> || std::is_trivially_destructible_v<Text>,
                      "quern: a document points into its input, and this temporary would die first; give it a name");
    }

    [[nodiscard]] constexpr std::string_view view() const { return view_; }

private:
    std::string_view view_;
};

}  // namespace quern
