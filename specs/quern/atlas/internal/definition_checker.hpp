#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <quern/atlas/internal/wording.hpp>
#include <quern/tree/compare.hpp>
#include <quern/tree/reviewer.hpp>

namespace quern::atlas::detail {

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

}  // namespace quern::atlas::detail
