#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <string>

#include <quern/caos/help.hpp>
#include <quern/core/nearest.hpp>

#include "caos_table.hpp"
#include "commands.hpp"

namespace quern::tool {
namespace {

// With one space between the words, however the shell passed them.
std::string phrase_of(const options& given) {
    std::string phrase;
    for (const std::string& argument : given.words) {
        std::istringstream words(argument);
        for (std::string word; words >> word;) phrase.append(phrase.empty() ? "" : " ") += word;
    }
    return phrase;
}

}  // namespace

exit_code caos_help(const options& given) {
    const caos_table table(given);
    caos::manual manual(table.commands);
    const std::string name = phrase_of(given);
    std::string text;
    for (const caos::entry* found : table.commands.find(name)) {
        if (found != nullptr) text.append(text.empty() ? "" : "\n") += manual.help(*found);
    }
    if (text.empty()) {
        nearest_name guess(name);
        std::string meant;
        for (const caos::entry& known : table.commands.entries()) {
            if (guess.offer(known.name) || guess.offer(known.command->name)) meant = ascii::lower_case(known.name);
        }
        throw std::runtime_error("there is no command '" + name +
                                 (meant.empty() ? "'" : "'; did you mean '" + meant + "'?"));
    }
    write(stdout, text);
    return exit_code::clean;
}

exit_code caos_search(const options& given) {
    const caos_table table(given);
    caos::manual manual(table.commands);
    const auto found = manual.search(phrase_of(given));
    for (const caos::entry* one : found) write(stdout, manual.synopsis(*one) + '\n');
    if (found.empty()) write(stderr, "quern: no command mentions that\n");
    return found.empty() ? exit_code::warnings : exit_code::clean;
}

}  // namespace quern::tool
