#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <quern/core/split.hpp>
#include <quern/tree/node.hpp>

// The 28 operations of the Atlas protocol of 2002, and the root above them: their facts, without their prose.
namespace quern::atlas::builtin {

struct type {
    std::string_view id;
    std::string_view parent;
};

inline constexpr std::array<type, 29> types = {{
    {"root", ""},
    {"root_operation", "root"},
    {"action", "root_operation"},
    {"create", "action"},
    {"combine", "create"},
    {"divide", "create"},
    {"communicate", "create"},
    {"talk", "communicate"},
    {"delete", "action"},
    {"set", "action"},
    {"move", "set"},
    {"get", "action"},
    {"perceive", "get"},
    {"look", "perceive"},
    {"listen", "perceive"},
    {"sniff", "perceive"},
    {"touch", "perceive"},
    {"login", "get"},
    {"logout", "login"},
    {"imaginary", "action"},
    {"info", "root_operation"},
    {"perception", "info"},
    {"sight", "perception"},
    {"appearance", "sight"},
    {"disappearance", "sight"},
    {"sound", "perception"},
    {"smell", "perception"},
    {"feel", "perception"},
    {"error", "info"},
}};

struct attribute {
    /// The types that define it, with spaces between.
    std::string_view owners;
    std::string_view name;
    tree::kind kind;
    /// The default of a string, or the words of a list. Any other is zero or empty.
    std::string_view usual{};
};

inline constexpr std::array<attribute, 21> attributes = {{
    {"root", "interface", tree::kind::string, "base_interface"},
    {"root", "name", tree::kind::string},
    {"root", "objtype", tree::kind::string, "meta"},
    {"root", "specification", tree::kind::string, "atlas"},
    {"root", "stamp", tree::kind::real},
    {"root", "stamp_inherit", tree::kind::real},
    {"root_operation", "arg", tree::kind::map},
    {"root_operation", "arg_names", tree::kind::list, "arg"},
    {"root_operation", "from", tree::kind::string},
    {"root_operation", "future_seconds", tree::kind::real},
    {"root_operation", "objtype", tree::kind::string, "op_definition"},
    {"root_operation", "refid", tree::kind::string},
    {"root_operation", "refno", tree::kind::integer},
    {"root_operation", "seconds", tree::kind::real},
    {"root_operation", "serialno", tree::kind::integer},
    {"root_operation", "time_string", tree::kind::string},
    {"root_operation", "to", tree::kind::string},
    {"combine divide", "arg_names", tree::kind::list, "arg args_source"},
    {"combine", "args_source", tree::kind::list},
    {"divide", "args_destination", tree::kind::list},
    {"combine divide communicate move perceive perception", "specification", tree::kind::string, "atlas_game"},
}};

/// Works at compile time too: `static_assert(builtin::is_a("move", "action"))`.
[[nodiscard]] constexpr bool is_a(std::string_view id, std::string_view ancestor) {
    for (const type* known = nullptr; (known = std::ranges::find(types, id, &type::id)) != types.end();
         id = known->parent) {
        if (id == ancestor) return true;
    }
    return false;
}

namespace detail {

inline void for_each_word(std::string_view words, auto use) {
    while (!words.empty()) use(quern::detail::take_word(words));
}

inline tree::node default_of(const attribute& one) {
    if (one.kind == tree::kind::string) return one.usual;
    if (one.kind == tree::kind::map) return tree::node::map();
    if (one.kind != tree::kind::list) return one.kind == tree::kind::real ? tree::node(0.0) : tree::node(0);
    tree::node words = tree::node::list();
    for_each_word(one.usual, [&](std::string_view word) { words.push_back(word); });
    return words;
}

inline tree::node definition_of(const type& one) {
    tree::node made =
        tree::node::map({{"id", one.id}, {"parents", tree::node::list()}, {"children", tree::node::list()}});
    if (!one.parent.empty()) made["parents"].push_back(one.parent);
    for (const type& other : types) {
        if (other.parent == one.id) made["children"].push_back(other.id);
    }
    for (const attribute& fact : attributes) {
        for_each_word(fact.owners, [&](std::string_view owner) {
            if (owner == one.id) made[fact.name] = default_of(fact);
        });
    }
    return made;
}

}  // namespace detail

/// The same as a list of Atlas definitions.
[[nodiscard]] inline tree::value definitions() {
    static const tree::node all = [] {
        tree::node made = tree::node::list();
        for (const type& one : types) made.push_back(detail::definition_of(one));
        return made;
    }();
    static const tree::flat cells = all.flatten();
    return cells;
}

}  // namespace quern::atlas::builtin
