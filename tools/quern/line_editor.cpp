#include "line_editor.hpp"

#include <editline/readline.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace quern::tool {
namespace {

// The library's callbacks take no context.
const completer* active_completer = nullptr;
std::vector<std::string> candidates;

char* next_candidate(const char* /*word*/, int index) {
    static std::size_t next = 0;
    if (index == 0) next = 0;
    return next < candidates.size() ? strdup(candidates[next++].c_str()) : nullptr;
}

char** matches_for(const char* word, int /*start*/, int end) {
    rl_attempted_completion_over = 1;
    candidates = (*active_completer)({rl_line_buffer, static_cast<std::size_t>(end)});
    return rl_completion_matches(word, next_candidate);
}

}  // namespace

std::optional<std::string> edit_line(const char* prompt, const char* word_ends, const completer& complete) {
    static_cast<void>(std::setlocale(LC_CTYPE, ""));
    active_completer = &complete;
    rl_basic_word_break_characters = word_ends;
    rl_attempted_completion_function = matches_for;
    const auto release = [](char* text) { std::free(text); };
    const std::unique_ptr<char, decltype(release)> line(readline(prompt), release);
    if (!line) return std::nullopt;
    if (*line != '\0') add_history(line.get());
    return line.get();
}

}  // namespace quern::tool
