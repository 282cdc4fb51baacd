#include <array>
#include <string_view>

#include <quern/cyphesis/check.hpp>

#include "../format_of.hpp"

namespace quern::tool {
namespace {

template <spec Spec>
checker checker_for(const options& /*given*/) {
    return [](std::string_view text, const std::string& /*file*/) { return cyphesis::check(parse<Spec>(text)); };
}

}  // namespace

constexpr std::array<std::string_view, 1> endings = {".log"};
constinit const format cyphesis_format =
    format_of<cyphesis::transcript>("cyphesis", endings, checker_for<cyphesis::transcript>);
constinit const format cyphesis_event_format =
    format_of<cyphesis::single_event>("cyphesis-event", {}, checker_for<cyphesis::single_event>);

}  // namespace quern::tool
