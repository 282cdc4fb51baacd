#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <quern/atlas/builtin.hpp>
#include <quern/atlas/operation.hpp>

namespace quern::atlas {

/// Whether an object defines a type. A message or an entity does not, although an entity has an id.
[[nodiscard]] inline bool is_definition(tree::value object) {
    const std::string objtype = object["objtype"].get<std::string>().value_or("");
    return object["id"].kind() == tree::kind::string && objtype != "op" && objtype != "obj" && objtype != "object";
}

struct definition {
    std::string id;
    std::vector<std::string> parents;
    tree::value object;
};

struct attribute {
    std::string name;
    tree::value value;
    /// The type itself, or the ancestor that it is inherited from.
    const definition* origin;
};

/// Atlas types and their inheritance. It points into the trees that it is given, which must outlive it.
///
///     const auto types = quern::atlas::hierarchy::of_2002();
///     assert(types.is_a("move", "action"));
class hierarchy {
public:
    hierarchy() = default;
    hierarchy(hierarchy&&) = default;
    hierarchy& operator=(hierarchy&&) = default;
    hierarchy(const hierarchy&) = delete;
    hierarchy& operator=(const hierarchy&) = delete;
    ~hierarchy() = default;

    [[nodiscard]] static hierarchy of_2002() {
        hierarchy made;
        made.add(builtin::definitions());
        return made;
    }

    /// The definitions among a stream's objects. The first of an id counts.
    void add(tree::value objects) {
        for (const tree::value object : objects.items()) add_one(object);
    }

    /// The built-in types that are named as parents, and have not been defined.
    void add_missing_ancestors() {
        // NOLINTNEXTLINE(modernize-loop-convert): it grows.
        for (std::size_t next = 0; next < all_.size(); ++next) {
            for (const std::string& parent : all_[next].parents) {
                const auto* const known = std::ranges::find(builtin::types, parent, &builtin::type::id);
                if (known != builtin::types.end())
                    add_one(builtin::definitions()[static_cast<std::size_t>(known - builtin::types.begin())]);
            }
        }
    }

    /// In the order in which they were added.
    [[nodiscard]] const std::deque<definition>& definitions() const { return all_; }

    [[nodiscard]] const definition* find(std::string_view id) const {
        const auto found = by_id_.find(id);
        return found == by_id_.end() ? nullptr : found->second;
    }

    /// A type and then its ancestors, the nearest first. Each comes once, even in a cycle.
    [[nodiscard]] std::vector<const definition*> lineage(std::string_view id) const {
        return with_ancestors({find(id)});
    }

    /// The same for the parents of a message. One that is an ancestor of another of them waits for its turn.
    [[nodiscard]] std::vector<const definition*> lineage(tree::value object) const {
        std::vector<const definition*> parents;
        std::vector<const definition*> grandparents;
        for (const tree::value name : parents_of(object)) parents.push_back(find(name.get<std::string>().value_or("")));
        if (parents.size() > 1) {
            for (const definition* parent : with_ancestors(parents)) {
                for (const std::string& above : parent->parents) grandparents.push_back(find(above));
            }
            std::ranges::sort(grandparents);
            std::vector<const definition*> lowest = parents;
            std::erase_if(lowest, [&](const definition* one) { return std::ranges::binary_search(grandparents, one); });
            if (!lowest.empty()) return with_ancestors(lowest);
        }
        return with_ancestors(parents);
    }

    /// `descendant` is an id or a message.
    [[nodiscard]] bool is_a(const auto& descendant, std::string_view ancestor) const {
        return std::ranges::contains(lineage(descendant), ancestor, &definition::id);
    }

    /// All that a type has or inherits, by name.
    [[nodiscard]] std::vector<attribute> attributes(std::string_view id) const {
        std::map<std::string, attribute> by_name;
        for (const definition* owner : lineage(id)) {
            for (const auto& [key, value] : owner->object.members())
                by_name.try_emplace(key.decoded(), attribute{key.decoded(), value, owner});
        }
        std::vector<attribute> all;
        all.reserve(by_name.size());
        for (auto& [name, one] : by_name) all.push_back(std::move(one));
        return all;
    }

    /// A message's own attribute, or else the default that it inherits.
    [[nodiscard]] tree::value value_of(tree::value object, std::string_view name) const {
        if (const tree::value own = object[name]; own.exists()) return own;
        for (const definition* owner : lineage(object)) {
            if (const tree::value inherited = owner->object[name]; inherited.exists()) return inherited;
        }
        return {};
    }

private:
    void add_one(tree::value object) {
        const std::string id = object["id"].get<std::string>().value_or("");
        if (!is_definition(object) || by_id_.contains(id)) return;
        definition& added = all_.emplace_back(definition{id, {}, object});
        for (const tree::value parent : parents_of(object))
            added.parents.push_back(parent.get<std::string>().value_or(""));
        by_id_.emplace(added.id, &added);
    }

    [[nodiscard]] std::vector<const definition*> with_ancestors(const std::vector<const definition*>& nearest) const {
        // Real lineages are short enough to search.
        constexpr std::size_t most_searched = 16;
        std::vector<const definition*> found;
        found.reserve(most_searched);
        std::unordered_set<const definition*> later;
        const auto add_new = [&](const definition* one) {
            const auto searched = std::span(found).first(std::min(found.size(), most_searched));
            if (one == nullptr || std::ranges::contains(searched, one)) return;
            if (found.size() < most_searched || later.insert(one).second) found.push_back(one);
        };
        std::ranges::for_each(nearest, add_new);
        // NOLINTNEXTLINE(modernize-loop-convert): it grows.
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const std::string& parent : found[next]->parents) add_new(find(parent));
        }
        return found;
    }

    std::deque<definition> all_;
    std::unordered_map<std::string_view, const definition*> by_id_;
};

}  // namespace quern::atlas
