#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <quern/caos/commands.hpp>
#include <quern/caos/markup.hpp>
#include <quern/caos/signature.hpp>
#include <quern/core/printable.hpp>
#include <quern/core/split.hpp>
#include <quern/io/decoder.hpp>

namespace quern::caos {

/// A table's help, as plain UTF-8 text that is safe on a terminal.
///
///     quern::caos::manual manual(commands);
///     for (const quern::caos::entry* found : manual.search("sprite")) std::println("{}", manual.synopsis(*found));
class manual {
public:
    explicit manual(const command_index& commands) : commands_(&commands) {}

    /// One line, such as `RAND (integer) low (integer) high (integer)`.
    [[nodiscard]] std::string synopsis(const entry& one) {
        std::string line = one.name + " (" + std::string(to_string(one.type)) + ")";
        std::string_view names = one.command->arguments;
        for (const char letter : signature_of(*one.command)) {
            const argument_kind* const kind = kind_of(letter);
            if (kind == nullptr) continue;
            const std::string_view name = quern::detail::take_word(names);
            line.append(" ").append(name.empty() ? kind->name : name);
            if (!name.empty() && name != kind->name) line.append(" (").append(kind->name) += ')';
        }
        return printable(decoder_.to_utf8(line));
    }

    /// Lines that each end in a line break. There are none for a hidden command.
    [[nodiscard]] std::string description(const entry& one) {
        if (one.command->is_hidden()) return {};
        const std::string marked = decoder_.to_utf8(one.command->description);
        const auto plain = parse<fragment_of<markup>>(marked);
        std::string text;
        bool wants_gap = false;
        for (std::string_view rest = plain ? *plain : marked; !rest.empty();) {
            const std::string_view line = quern::detail::trimmed(quern::detail::take_until('\n', rest));
            if (!line.empty()) text.append(wants_gap ? "\n" : "").append(printable(line)) += '\n';
            wants_gap = line.empty() && !text.empty();
        }
        return text;
    }

    /// The synopsis, and then the category and the description, or the subcommands of a namespace.
    [[nodiscard]] std::string help(const entry& one) {
        std::string text = synopsis(one) + '\n';
        for (const entry& inner : one.subcommands) text += "    " + synopsis(inner) + '\n';
        if (!one.subcommands.empty()) return text;
        const list<std::string_view> categories = commands_->table().categories;
        if (const auto category = static_cast<std::size_t>(one.command->category); category < categories.size())
            text += "Category: " + printable(decoder_.to_utf8(categories[category])) + '\n';
        const std::string body = description(one);
        return body.empty() ? text : text + '\n' + body;
    }

    /// The commands whose synopsis or description has some UTF-8 text, in any ASCII letter case. Those that have it in
    /// their name come first.
    [[nodiscard]] std::vector<const entry*> search(std::string_view text) {
        const std::string wanted = ascii::lower_case(text);
        const auto has_it = [&](std::string part) {
            std::ranges::replace(part, '\n', ' ');
            return ascii::lower_case(part).contains(wanted);
        };
        std::vector<const entry*> by_name;
        std::vector<const entry*> others;
        for (const entry& one : commands_->entries()) {
            if (has_it(one.name)) {
                by_name.push_back(&one);
            } else if (has_it(synopsis(one)) || has_it(description(one))) {
                others.push_back(&one);
            }
        }
        by_name.insert(by_name.end(), others.begin(), others.end());
        return by_name;
    }

private:
    const command_index* commands_;
    io::decoder decoder_{table::encoding};
};

}  // namespace quern::caos
