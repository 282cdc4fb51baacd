#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <quern/atlas/greeting.hpp>

namespace quern::atlas {

enum class codec : std::uint8_t { bach, packed, xml };

namespace syntax {

struct offered {
    bool is_settled = false;
    std::optional<codec> choice;
};

inline constexpr auto codec_name = (("Bach_beta2"_ikw | "Bach"_ikw) >> constant<codec::bach>) |
                                   ("Packed"_ikw >> constant<codec::packed>) | ("XML"_ikw >> constant<codec::xml>);
inline constexpr auto verb = ("IWILL"_kw >> constant<true>) | ("ICAN"_kw >> constant<false>);
inline constexpr auto offer_rule = rule<"offer", offered>(
    -blanks >> field<&offered::is_settled>[verb] >> -(blanks >> field<&offered::choice>[codec_name]) >> rest_of_line);
inline constexpr auto anything = -omit[run_of<~byte_set{}>];

struct offers {
    static constexpr auto grammar = rule<"greeting", list<offered>>(
        -omit[run_of<ascii::space>] >> -("ATLAS"_kw >> rest_of_line >> *offer_rule) >> anything);
};

}  // namespace syntax

/// No more of a stream than this is searched for the name of its codec.
inline constexpr std::size_t longest_greeting = 4096;

/// What a stream's greeting names: its first `IWILL` of a known codec, or else its first `ICAN`.
[[nodiscard]] inline std::optional<codec> codec_named_in(std::string_view text) {
    const auto offers = parse<syntax::offers>(text.substr(0, longest_greeting));
    std::optional<codec> first;
    for (const syntax::offered& one : *offers) {
        if (one.is_settled && one.choice) return one.choice;
        if (!first) first = one.choice;
    }
    return first;
}

}  // namespace quern::atlas
