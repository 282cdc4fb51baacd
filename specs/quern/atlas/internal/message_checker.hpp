#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include <quern/atlas/internal/wording.hpp>
#include <quern/tree/reviewer.hpp>

namespace quern::atlas::detail {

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

}  // namespace quern::atlas::detail
