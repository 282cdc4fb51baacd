#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <quern/harness/fuzz.hpp>
#include <quern/xcs/console.hpp>
#include <quern/xcs/settings.hpp>

namespace {

using namespace quern;

struct game {
    game() {
        console.bind("gamma", gamma, {.least = 0.5F, .most = 3.0F});
        console.bind("video.size", size);
        console.set("a", "text");
        console.on("spawn", [](std::string_view /*kind*/, std::optional<std::uint8_t> /*count*/) {});
        console.on_other([](std::string_view /*name*/, xcs::arguments /*given*/) {});
    }

    float gamma = 1;
    std::array<int, 2> size = {4, 3};
    xcs::interpreter console{{.parsing = {.nesting = 32}, .value_bytes = 1 << 16}};
};

// Each variable gets the value of the next, and the input as a string goes round too. Saving must keep all of them.
harness::finding check_saving(game& played, std::string_view text) {
    xcs::variant handed_on = text;
    for (const xcs::variable& one : played.console.variables()) {
        xcs::variant held = one.value();
        if (played.console.set(one.name(), handed_on)) handed_on = std::move(held);
    }
    const result<std::string> saved = xcs::with_settings(text, played.console);
    if (!saved) return "the settings cannot be saved";
    game next;
    if (const report problems = next.console.run(*saved); !problems) {
        // What a script computes from a changed value may no longer fit, or may pass a limit.
        const bool is_mangled = !validate<xcs::script>(*saved);
        return is_mangled ? harness::finding("what was saved is no script") : std::nullopt;
    }
    for (const xcs::variable& one : played.console.variables()) {
        if (*next.console.get(one.name()) != one.value()) return "a saved variable loads as another value";
    }
    return *xcs::with_settings(*saved, played.console) == *saved ? std::nullopt
                                                                 : harness::finding("saving again changes the file");
}

harness::finding examine(std::string_view text) {
    game played;
    const report problems = played.console.run(text);
    if (harness::finding fault = harness::check_diagnostics(problems, text)) return fault;
    if (xcs::complete(played.console, text).start > text.size()) return "a completion starts outside the input";
    if (problems && !xcs::is_complete(text)) return "a script that runs is called incomplete";
    played.console.on("eval", [&](std::string_view more) { return played.console.run(more); });
    if (harness::finding fault = problems ? check_saving(played, text) : std::nullopt) return fault;
    return harness::check_diagnostics(played.console.run(text), text);
}

}  // namespace

QUERN_FUZZ(xcs::script, examine)
