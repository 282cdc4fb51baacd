#include <memory>
#include <string>
#include <vector>

#include <quern/caos/check_script.hpp>
#include <quern/caos/syntax.hpp>
#include <quern/quake/wad.hpp>

#include "../tests/support/toy_table.hpp"
#include "binary_by_hand.hpp"
#include "contest.hpp"

QUERN_BENCHMARK(quern::caos::syntax)
QUERN_BENCHMARK(quern::quake::wad)

namespace {

using namespace quern;

// The toy table's groups over and over, each command with a description of words picked at random.
std::string payload_of(std::size_t bytes) {
    dice random(1);
    std::string prose;
    const std::vector<std::string> words = {"the ", "agent ", "is ",       "of ", "returns ",
                                            "a ",   "value ", "creature ", "if ", "room "};
    while (prose.size() < bytes + 200) prose += random.one_in(8) ? random.digits(3) + ' ' : random.pick(words);
    std::vector<caos::command> commands;
    for (std::size_t size = 0; size < bytes; size += 50 + commands.back().description.size()) {
        commands.push_back(random.pick(support::toy::statements));
        commands.back().description = std::string_view(prose).substr(size, random.below(200));
        commands.back().namespace_ = 0;
    }
    std::vector<caos::group> groups;
    for (std::size_t first = 0; first < commands.size(); first += 40)
        groups.push_back({{&commands[first], std::min<std::size_t>(40, commands.size() - first)}});
    caos::table table = support::toy::table;
    table.groups = groups;
    return *write<caos::syntax_payload>(table);
}

void hold_syntax_contests(const std::string& size, std::size_t bytes) {
    const contest plain = contest::of<caos::syntax_payload>("caos_payload" + size, payload_of(bytes));
    const std::string_view payload = plain.text();
    plain.add({"parse", payload.size(), [payload] { return by_hand::read_syntax_payload(payload); }}, "by_hand");

    const contest packed =
        contest::of<caos::syntax>("caos_syntax" + size, *write<caos::archive>(std::as_bytes(std::span(payload))));
    const std::string_view stream = packed.text().substr(79);
    const auto room = std::make_shared<std::string>(payload.size(), '\0');
    packed.add({"parse", packed.text().size(), [=] { return by_hand::inflate_with_zlib(stream, *room); }},
               "zlib_alone");
}

void time_script_checker(const std::string& size, std::size_t bytes) {
    const std::string_view one =
        "* Flickers.\nscrp 2 21 700 9\n\tdoif ov00 = 0 and posx >= 100.5\n\t\tanim [0 1 2 255]\n\telse\n"
        "\t\tnew: simp 2 21 rand 700 799 \"spark\"\n\t\tsetv va00 game \"sparks\"\n\tendi\nendm\n";
    const auto script = std::make_shared<std::string>();
    while (script->size() < bytes) *script += one;
    const auto commands = std::make_shared<const caos::command_index>(support::toy::table);
    harness::add_benchmark(
        "caos_script" + size + "/check/quern",
        {"check", script->size(), [=] { return harness::kept(caos::check_script(*script, *commands)); }});
}

const bool added = at_both_sizes([](const std::string& size, std::size_t bytes) {
    hold_syntax_contests(size, bytes);
    time_script_checker(size, bytes);
    const contest wad = contest::of<quake::wad>("wad" + size, *generate<quake::wad>(1, bytes));
    wad.add({"parse", wad.text().size(), [file = wad.text()] { return by_hand::read_wad(file); }}, "by_hand");
});

}  // namespace
