#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <quern/caos/check_script.hpp>
#include <quern/caos/syntax.hpp>
#include <quern/derive/dice.hpp>
#include <quern/derive/write.hpp>
#include <quern/quake/wad.hpp>

#include "../../tests/support/toy_table.hpp"
#include "../interfaces.hpp"
#include "../peers/peers.hpp"
#include "../styles.hpp"

namespace suite {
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

std::string archive_of(std::size_t bytes) {
    const std::string payload = payload_of(bytes);
    return *write<caos::archive>(std::as_bytes(std::span(payload)));
}

work inflating_alone(std::string_view archive) {
    constexpr std::size_t preamble = 79;
    const auto room = std::make_shared<std::string>(parse<caos::archive>(archive)->size(), '\0');
    return [=] { return peers::by_hand::inflate_with_zlib(archive.substr(preamble), *room); };
}

std::string script_of(std::size_t bytes) {
    std::string script;
    while (script.size() < bytes) {
        script +=
            "* Flickers.\nscrp 2 21 700 9\n\tdoif ov00 = 0 and posx >= 100.5\n\t\tanim [0 1 2 255]\n\telse\n"
            "\t\tnew: simp 2 21 rand 700 799 \"spark\"\n\t\tsetv va00 game \"sparks\"\n\tendi\nendm\n";
    }
    return script;
}

bool check_script(std::string_view script) {
    static const caos::command_index commands(support::toy::table);
    return harness::kept(caos::check_script(script, commands));
}

// A lump of a hundred bytes for each entry.
std::string wad_of(std::size_t bytes) {
    const auto count = static_cast<std::uint32_t>(bytes / 132 + 1);
    const auto words = [](std::array<std::uint32_t, 2> numbers) {
        std::string text;
        for (unsigned byte = 0; byte < 8; ++byte) text += static_cast<char>(numbers[byte / 4] >> (byte % 4 * 8));
        return text;
    };
    std::string file = "WAD2" + words({count, 12 + 100 * count}) + std::string(std::size_t{100} * count, 'p');
    for (std::uint32_t lump = 0; lump < count; ++lump) {
        file += words({12 + 100 * lump, 100}) + words({100, 'D'}) + "wall" + std::to_string(lump);
        file.resize(12 + std::size_t{100} * count + std::size_t{32} * (lump + 1));
    }
    return file;
}

const bool has_payloads =
    add({.name = "caos_payload",
         .usual = payload_of,
         .damage = cut_short,
         .entries = parsing<caos::syntax_payload>({simple("parse", "by_hand", peers::by_hand::read_syntax_payload)})});
const bool has_archives = add({.name = "caos_syntax",
                               .format = &tool::caos_syntax_format,
                               .usual = archive_of,
                               .damage = cut_short,
                               .entries = parsing<caos::syntax>({{"parse", "zlib_alone", inflating_alone}}),
                               .most_bytes = 20'000'000});
const bool has_scripts = add({.name = "caos_script",
                              .usual = script_of,
                              .damage = sprinkled('s', 'z'),
                              .styles = layouts_of(script_of, "* A remark."),
                              .entries = {simple("check", "quern", check_script, true)}});
const bool has_wads = add({.name = "wad",
                           .format = &tool::wad_format,
                           .usual = wad_of,
                           .damage = cut_short,
                           .entries = parsing<quake::wad>({simple("parse", "by_hand", peers::by_hand::read_wad)})});

}  // namespace
}  // namespace suite
