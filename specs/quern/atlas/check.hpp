#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <quern/atlas/hierarchy.hpp>
#include <quern/core/nearest.hpp>
#include <quern/core/result.hpp>
#include <quern/tree/compare.hpp>
#include <quern/tree/reviewer.hpp>

namespace quern::atlas {
namespace detail {

using quern::detail::quoted_briefly;

inline escaped_text text_of(tree::value string) {
    return string.get<escaped_text>().value_or(escaped_text{});
}

inline std::string suggestion(const hierarchy& types, const std::string& wrong) {
    nearest_name guess(wrong);
    for (const definition& known : types.definitions()) guess.offer(known.id);
    return guess.hint();
}

using link = std::pair<std::string, std::string>;

// For each cycle, one of its links from a child to a parent.
inline std::set<link> links_that_close_cycles(const hierarchy& types) {
    enum class state : std::uint8_t { unseen, open, done };
    std::unordered_map<const definition*, state> states;
    std::set<link> closing;
    for (const definition& start : types.definitions()) {
        if (std::exchange(states[&start], state::done) != state::unseen) continue;
        states[&start] = state::open;
        for (std::vector<std::pair<const definition*, std::size_t>> path = {{&start, 0}}; !path.empty();) {
            const definition* const child = path.back().first;
            if (path.back().second == child->parents.size()) {
                states[child] = state::done;
                path.pop_back();
            } else if (const definition* const parent = types.find(child->parents[path.back().second++])) {
                if (states[parent] == state::open) closing.emplace(child->id, parent->id);
                if (states[parent] != state::unseen) continue;
                states[parent] = state::open;
                path.emplace_back(parent, 0);
            }
        }
    }
    return closing;
}

class definition_checker {
public:
    definition_checker(const hierarchy& types, tree::value objects, tree::reviewer& notes)
        : types_(&types), objects_(objects), notes_(&notes) {
        for (const definition& one : types.definitions()) {
            for (const std::string& parent : one.parents) claimed_.emplace(one.id, parent);
            if (!is_here(one) || !one.object["children"].exists()) continue;
            listing_.insert(one.id);
            for (const tree::value child : one.object["children"].items())
                listed_.emplace(text_of(child).decoded(), one.id);
        }
    }

    void check(tree::value object) {
        const std::string id = text_of(object["id"]).decoded();
        const definition* const known = types_->find(id);
        if (known == nullptr || known->object.cells().data() != object.cells().data()) {
            if (known != nullptr && !(known->object == object))
                warn(object["id"], "repeated-id",
                     [&] { return quoted_briefly(id) + " is already defined, and that definition counts"; });
            return;
        }
        for (const tree::value name : parents_of(object)) check_parent(id, name);
        for (const tree::value name : object["children"].items()) {
            const std::string child = text_of(name).decoded();
            // A file may list children that another defines.
            if (types_->find(child) == nullptr || claimed_.contains({child, id})) continue;
            warn(name, "children-disagree",
                 [&] { return quoted_briefly(child) + " does not have " + quoted_briefly(id) + " as a parent"; });
        }
    }

private:
    void check_parent(const std::string& id, tree::value name) {
        const std::string parent = text_of(name).decoded();
        if (types_->find(parent) == nullptr) {
            warn(name, "unknown-parent", [&] {
                return "the parent " + quoted_briefly(parent) + " is not defined" + suggestion(*types_, parent);
            });
        } else if (cycles_.contains({id, parent})) {
            notes_->add(severity::error, text_of(name), "cycle", [&] {
                return "through " + quoted_briefly(parent) + ", " + quoted_briefly(id) + " is its own ancestor";
            });
        } else if (listing_.contains(parent) && !listed_.contains({id, parent})) {
            warn(name, "children-disagree", [&] {
                return quoted_briefly(parent) + " does not list " + quoted_briefly(id) + " among its children";
            });
        }
    }

    // No parent is expected to list the children that other files give it.
    [[nodiscard]] bool is_here(const definition& one) const {
        return quern::detail::lies_within(one.object.cells().data(), sizeof(tree::cell), objects_.cells().data(),
                                          objects_.cells().size_bytes());
    }

    void warn(tree::value at, std::string_view code, auto message) {
        notes_->add(severity::warning, text_of(at), code, message);
    }

    const hierarchy* types_;
    tree::value objects_;
    tree::reviewer* notes_;
    std::set<link> cycles_ = links_that_close_cycles(*types_);
    std::set<link> claimed_;
    std::set<link> listed_;
    std::set<std::string> listing_;
};

class message_checker {
public:
    message_checker(const hierarchy& types, tree::reviewer& notes) : types_(&types), notes_(&notes) {}

    // An operation's arguments may be operations.
    void check(tree::value outermost) {
        for (std::vector<tree::value> waiting = {outermost}; !waiting.empty() && !has_given_up_;) {
            const tree::value message = waiting.back();
            waiting.pop_back();
            check_one(message);
            for (const tree::value inner : operation(message).arguments()) {
                if (text_of(inner["objtype"]) == "op") waiting.push_back(inner);
            }
        }
    }

private:
    // Each message costs a walk over its ancestors.
    static constexpr std::size_t most_ancestors = limits{}.nesting;

    using kinds = std::unordered_map<std::string, tree::kind>;

    void check_one(tree::value message) {
        for (const tree::value name : parents_of(message)) {
            const std::string id = text_of(name).decoded();
            if (types_->find(id) != nullptr) continue;
            notes_->add(severity::warning, text_of(name), "unknown-operation",
                        [&] { return "there is no operation " + quoted_briefly(id) + suggestion(*types_, id); });
        }
        const std::vector<const definition*> lineage = types_->lineage(message);
        if (lineage.size() > most_ancestors) {
            has_given_up_ = true;
            return notes_->add(severity::error, text_of(parents_of(message).front()), "limit", [] {
                return "this has more ancestors than the limit of " + std::to_string(most_ancestors) +
                       ", so messages are not checked from here on";
            });
        }
        for (const tree::member& given : message.members()) {
            const tree::kind wanted = kind_of(given.key.decoded(), lineage);
            const tree::kind found = given.value.kind();
            // Atlas-C++ writes a whole float as an int.
            if (wanted == tree::kind::none || found == wanted ||
                (wanted == tree::kind::real && found == tree::kind::integer))
                continue;
            notes_->add(severity::warning, given.key, "wrong-type", [&] {
                return "expected " + std::string(to_string(wanted)) + " for " + quoted_briefly(given.key.decoded()) +
                       ", found " + std::string(to_string(found));
            });
        }
    }

    // None if it may be anything.
    tree::kind kind_of(const std::string& name, const std::vector<const definition*>& lineage) {
        for (const definition* type : lineage) {
            const auto [known, is_new] = own_kinds_.try_emplace(type);
            if (is_new) {
                for (const auto& [key, value] : type->object.members())
                    known->second.try_emplace(key.decoded(), value.kind());
            }
            if (const auto found = known->second.find(name); found != known->second.end()) return found->second;
        }
        // Whichever form the definitions have, a message may have the other.
        return name == "args" || name == "parents" ? tree::kind::list
               : name == "parent"                  ? tree::kind::string
                                                   : tree::kind::none;
    }

    const hierarchy* types_;
    tree::reviewer* notes_;
    std::unordered_map<const definition*, kinds> own_kinds_;
    bool has_given_up_ = false;
};

}  // namespace detail

/// The problems of a parsed stream, and then of its definitions and its messages. The hierarchy should hold the
/// stream's own definitions too.
[[nodiscard]] inline report check(const result<tree::value>& objects, const hierarchy& types) {
    tree::reviewer notes(objects, objects.source());
    detail::definition_checker definitions(types, *objects, notes);
    detail::message_checker messages(types, notes);
    for (const tree::value object : objects->items()) {
        if (is_definition(object)) {
            definitions.check(object);
        } else if (!object["objtype"].exists() || detail::text_of(object["objtype"]) == "op") {
            messages.check(object);
        }
    }
    return std::move(notes).finish();
}

}  // namespace quern::atlas
