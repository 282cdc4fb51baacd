#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <utility>
#include <vector>

#include <quern/core/nearest.hpp>
#include <quern/cyphesis/transcript.hpp>
#include <quern/cyphesis/views.hpp>
#include <quern/tree/reviewer.hpp>

namespace quern::cyphesis {
namespace detail {

using quern::detail::quoted_briefly;

// What a value may be, a bit each.
inline constexpr unsigned anything = 0, an_id = 1, a_string = 2, a_point = 4, a_moment = 8, an_event = 16, a_thing = 32,
                          a_saying = 64, events = 128;
inline constexpr std::array<std::string_view, 8> shape_names = {"an id, which starts with '_'",
                                                                "a string",
                                                                "three numbers in a tuple",
                                                                "nine numbers in a tuple",
                                                                "an event",
                                                                "an ething",
                                                                "an esay",
                                                                "a list of events"};

struct typed_name {
    std::string_view name;
    unsigned shapes;
};

// With what each takes as `what`.
inline constexpr std::array<typed_name, 18> commands = {{{"make", a_string | a_thing},
                                                         {"destroy", an_id},
                                                         {"change", a_string},
                                                         {"look", a_string},
                                                         {"move", an_id},
                                                         {"cut", a_string},
                                                         // What a look asked for may be any attribute's value.
                                                         {"sight", anything},
                                                         {"say", a_saying},
                                                         {"sound", an_event},
                                                         {"fire", a_string | a_thing},
                                                         {"extinguish", a_string | a_thing},
                                                         {"goal", events},
                                                         {"illegal", an_event},
                                                         {"debug", anything},
                                                         {"NYI", anything},
                                                         {"imaginary", anything},
                                                         {"empty", anything},
                                                         {"step", anything}}};

inline constexpr std::array<typed_name, 7> event_keywords = {{{"source", an_id},
                                                              {"target", an_id},
                                                              {"desc", a_string},
                                                              {"what_desc", a_string},
                                                              {"loc", an_id | a_point},
                                                              {"loc_desc", a_string},
                                                              {"time", a_moment}}};
inline constexpr std::array<typed_name, 1> thing_keywords = {{{"type", a_string}}};
inline constexpr std::array<typed_name, 4> saying_keywords = {
    {{"subject", a_string}, {"object", a_string | a_point}, {"type", a_string}, {"string", a_string}}};

inline unsigned shapes_of(tree::value value) {
    const auto is_event = [](tree::value item) { return event::of(item).has_value(); };
    if (value.kind() == tree::kind::string) return as_id(value) ? an_id | a_string : a_string;
    if (value.kind() == tree::kind::tuple) return as_numbers<3>(value) ? a_point : as_numbers<9>(value) ? a_moment : 0U;
    if (value.kind() == tree::kind::list) return std::ranges::all_of(value.items(), is_event) ? events : 0U;
    return is_event(value) ? an_event : ething::of(value) ? a_thing : esay::of(value) ? a_saying : 0U;
}

inline const typed_name* find_in(std::span<const typed_name> table, const escaped_text& name) {
    const auto found = std::ranges::find_if(table, [&](const typed_name& known) { return name == known.name; });
    return found == table.end() ? nullptr : &*found;
}

inline void check_shape(tree::value value, unsigned wanted, const escaped_text& at, const std::string_view role,
                        tree::reviewer& notes) {
    if (wanted == anything || (shapes_of(value) & wanted) != 0) return;
    notes.add(severity::warning, at, "wrong-type", [&] {
        std::string names;
        for (std::size_t bit = 0; bit < shape_names.size(); ++bit) {
            if ((wanted >> bit & 1U) != 0) names.append(names.empty() ? "" : ", or ") += shape_names[bit];
        }
        return std::string(role) + " should be " + names;
    });
}

inline void check_call(tree::value call, tree::reviewer& notes) {
    const tree::value first = call[std::size_t{0}];
    check_shape(first, a_string, call.name(), "the first argument", notes);
    const bool is_event = call.name() == event::call_name;
    const std::optional<escaped_text> name = is_event ? first.get<escaped_text>() : std::nullopt;
    const typed_name* const command = name ? find_in(commands, *name) : nullptr;
    if (name && command == nullptr) {
        notes.add(severity::warning, *name, "unknown-command", [&] {
            const std::string wrong = name->decoded();
            nearest_name guess(wrong);
            for (const typed_name& known : commands) guess.offer(known.name);
            return "there is no command " + quoted_briefly(wrong) + guess.hint();
        });
    }
    using table = std::span<const typed_name>;
    const table keywords = is_event                         ? table(event_keywords)
                           : call.name() == esay::call_name ? table(saying_keywords)
                                                            : thing_keywords;
    std::vector<std::string_view> seen;
    seen.reserve(call.members().size());
    for (const auto& [key, value] : call.members()) {
        seen.push_back(key.spelling());
        if (const typed_name* const known = key == "what" ? command : find_in(keywords, key))
            check_shape(value, known->shapes, key, key.spelling(), notes);
    }
    std::ranges::sort(seen, {}, [](std::string_view key) { return std::pair(key, key.data()); });
    for (std::size_t i = 1; i < seen.size(); ++i) {
        if (seen[i] == seen[i - 1])
            notes.add(severity::warning, escaped_text(seen[i]), "repeated-keyword",
                      [&] { return quoted_briefly(seen[i]) + " is given again, which Python refuses"; });
    }
}

inline void check_calls(tree::value root, tree::reviewer& notes) {
    for (const tree::cell& one : root.cells()) {
        if (one.kind == tree::kind::call) check_call(tree::value(&one), notes);
    }
}

}  // namespace detail

/// The problems of a parsed transcript, with warnings of unknown commands and wrongly typed attributes.
[[nodiscard]] inline report check(const result<list<message>>& transcript) {
    tree::reviewer notes(transcript, transcript.source());
    for (const message& one : *transcript) detail::check_calls(one.events, notes);
    return std::move(notes).finish();
}

/// The same for a `single_event`.
[[nodiscard]] inline report check(const result<tree::value>& event) {
    tree::reviewer notes(event, event.source());
    detail::check_calls(*event, notes);
    return std::move(notes).finish();
}

}  // namespace quern::cyphesis
