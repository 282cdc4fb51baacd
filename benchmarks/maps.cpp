#include <memory>
#include <string>

#include <quern/quake/check.hpp>

#include "by_hand.hpp"
#include "contest.hpp"
#include "inputs.hpp"
#include "stock_x3.hpp"

QUERN_BENCHMARK(quern::quake::map)

namespace {

using quern::quake::map;
using rival = std::pair<std::string (*)(const quern::quake::document&), std::string>;

void hold_contest(const std::string& name, std::string input) {
    const contest field = contest::of<map>(name, std::move(input));
    const std::string_view text = field.text();
    field.add({"parse", text.size(), [text] { return stock_x3::read_map(text) != 0; }}, "stock_x3");
    field.add({"check", text.size(), [text] { return quern::harness::kept(quern::quake::check_map(text)); }}, "quern");

    const auto parsed = std::make_shared<const quern::result<quern::quake::document>>(quern::parse<map>(text));
    const std::string wanted = *quern::write<map>(**parsed);
    for (const auto& [writer, contestant] :
         {rival(by_hand::write_map, "by_hand"), rival(by_hand::write_map_with_integers, "by_hand_with_integers")}) {
        const bool writes_the_same = writer(**parsed) == wanted;
        field.add({"write", wanted.size(), [=, write = writer] { return !write(**parsed).empty() && writes_the_same; }},
                  contestant);
    }
}

const bool added = at_both_sizes([](const std::string& size, std::size_t bytes) {
    hold_contest("classic_map" + size, inputs::classic_map(bytes));
    hold_contest("valve_map" + size, inputs::valve_map(bytes));
});

}  // namespace
