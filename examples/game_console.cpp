// A game loop with a configuration file and a console, which saves its settings on leaving.
// usage: game_console CONFIG

#include <array>
#include <iostream>
#include <optional>
#include <print>
#include <string>

#include <quern/xcs/console.hpp>
#include <quern/xcs/files.hpp>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::println(stderr, "usage: game_console CONFIG");
        return 3;
    }
    const auto show = [](const quern::report& problems, std::string_view file) {
        for (const auto& problem : problems.diagnostics()) std::print(stderr, "{}", to_string(problem, file));
        return static_cast<bool>(problems);
    };

    float gamma = 1;
    std::array<int, 2> size = {1280, 720};
    long monsters = 0;
    bool is_running = true;

    quern::xcs::interpreter console;
    console.bind("gamma", gamma, {.help = "Brightness", .least = 0.5F, .most = 3.0F});
    console.bind("video.size", size, {.on_change = [](const auto& now) { std::println("width {}", now[0]); }});
    console.on("spawn kind count", "Adds monsters", [&](std::string_view kind, std::optional<std::uint8_t> count) {
        monsters += count.value_or(1);
        std::println("spawned {}", quern::printable(kind));
    });
    console.on("quit", [&] { is_running = false; });
    if (!show(quern::xcs::run_file(console, argv[1]), argv[1])) return 2;

    std::string typed;
    for (std::string line; is_running && std::getline(std::cin, line);) {
        typed += line + '\n';
        if (!quern::xcs::is_complete(typed)) continue;
        show(console.run(std::exchange(typed, {})), "console");
        std::println("frame: {} monsters at gamma {}", monsters, gamma);
    }
    return show(quern::xcs::save(console, argv[1]), argv[1]) ? 0 : 2;
}
