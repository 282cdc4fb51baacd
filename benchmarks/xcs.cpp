#include <memory>
#include <string>

#include <quern/xcs/interpreter.hpp>

#include "contest.hpp"
#include "inputs.hpp"
#include "settings_rivals.hpp"
#include "stock_x3.hpp"

QUERN_BENCHMARK(quern::xcs::script)

namespace {

using namespace quern;

void hold_contest(std::size_t count) {
    const contest field = contest::of<xcs::script>("xcs_settings_" + std::to_string(count),
                                                   inputs::settings(count, inputs::dialect::xcs));
    const std::string_view text = field.text();
    field.add({"parse", text.size(), [text] { return stock_x3::read_xcs(text) != 0; }}, "stock_x3");
    field.add({"run", text.size(), [text] { return harness::kept(xcs::interpreter().run(text)); }}, "quern");
    const std::string for_libconfig = inputs::settings(count, inputs::dialect::libconfig);
    field.add({"run", text.size(), [=] { return rivals::load_with_libconfig(for_libconfig); }}, "libconfig");
    const std::string for_lua = inputs::settings(count, inputs::dialect::lua);
    field.add({"run", text.size(), [=] { return rivals::load_with_lua(for_lua); }}, "lua");
}

void time_console_line() {
    const std::string_view line = R"(speed = 2.5; spawn "a name too long to be kept inline" 3)";
    const auto console = std::make_shared<xcs::interpreter>();
    console->on("spawn", [](std::string_view /*kind*/, int /*count*/) {});
    const auto run = [=] { return harness::kept(console->run(line)); };
    run();
    harness::add_benchmark("xcs_console_line/run/quern", {"run", line.size(), run});
}

const bool added = (hold_contest(100), hold_contest(10'000), time_console_line(), true);

}  // namespace
