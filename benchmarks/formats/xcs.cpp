#include <algorithm>
#include <memory>
#include <string>

#include <quern/xcs/interpreter.hpp>

#include "../inputs.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
namespace {

using quern::harness::kept;

std::string script(std::size_t bytes) {
    return inputs::settings(std::max<std::size_t>(bytes / 40, 2), inputs::dialect::xcs);
}

// As many settings in the peer's language.
entry loading(std::string contestant, inputs::dialect language, bool (*load)(const std::string&)) {
    const auto prepare = [=](std::string_view text) -> work {
        const auto count = static_cast<std::size_t>(std::ranges::count(text, '='));
        return [load, own = inputs::settings(count, language)] { return load(own); };
    };
    return {"run", std::move(contestant), prepare, false, 2'000'000};
}

work running_again(std::string_view text) {
    return [text, console = std::make_shared<quern::xcs::interpreter>()] { return kept(console->run(text)); };
}

const bool added =
    add({.name = "xcs",
         .format = &quern::tool::xcs_format,
         .usual = script,
         .damage = sprinkled('=', '}'),
         .styles = layouts_of(script, "/* A remark. */"),
         .entries = parsing<quern::xcs::script>({
             simple("parse", "stock_x3", peers::x3::read_xcs),
             simple("run", "quern", [](std::string_view text) { return kept(quern::xcs::interpreter().run(text)); }),
             loading("libconfig", inputs::dialect::libconfig, peers::load_with_libconfig),
             loading("lua", inputs::dialect::lua, peers::load_with_lua),
             {"run_again", "quern", running_again},
         }),
         .typical_kilobytes = 400});

}  // namespace
}  // namespace suite
