#include <memory>
#include <string>

#include <quern/quake/map.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

using quern::quake::map;

bool visit_faces(std::string_view text) {
    const auto take = [](const quern::quake::face& side) { benchmark::DoNotOptimize(&side); };
    return static_cast<bool>(quern::for_each_record<map>(text, take));
}

entry writing(std::string contestant, std::string (*write)(const quern::quake::document&)) {
    return {"write", std::move(contestant), [write](std::string_view text) -> work {
                const auto parsed = std::make_shared<quern::result<quern::quake::document>>(quern::parse<map>(text));
                const bool is_right = write(**parsed) == *quern::tool::quake_map_format.rewrite(text);
                return [=] { return !write(**parsed).empty() && is_right; };
            }};
}

bool add_dialect(std::string name, const maker& usual, std::vector<style> styles = {}) {
    return add({.name = std::move(name),
                .format = &quern::tool::quake_map_format,
                .usual = usual,
                .damage = sprinkled(')', ']'),
                .styles = std::move(styles),
                .entries = parsing<map>({
                    simple("parse", "stock_x3", peers::x3::read_map),
                    simple("parse", "pegtl", peers::pegtl::read_map),
                    simple("for_each_record", "quern", visit_faces, true),
                    writing("by_hand", peers::by_hand::write_map),
                    writing("by_hand_with_integers", peers::by_hand::write_map_with_integers),
                })});
}

const bool added_classic =
    add_dialect("map_classic", inputs::classic_map, layouts_of(inputs::classic_map, "// A remark."));
const bool added_valve = add_dialect("map_valve", inputs::valve_map, {{"long_floats", inputs::long_float_map}});

}  // namespace
}  // namespace suite
