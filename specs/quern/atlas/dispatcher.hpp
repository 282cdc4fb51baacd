#pragma once

#include <functional>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <quern/atlas/hierarchy.hpp>

namespace quern::atlas {

/// Gives each message to the handler of its nearest type that has one. The hierarchy must outlive it.
///
///     quern::atlas::dispatcher route(types);
///     route.on("perception", [](const quern::atlas::operation& seen) { /* a sight, a sound, ... */ });
///     route(message);
class dispatcher {
public:
    using handler = std::function<void(const operation&)>;

    explicit dispatcher(const hierarchy& types) : types_(&types) {}
    explicit dispatcher(hierarchy&&) = delete;

    /// False if there is no such type.
    bool on(std::string_view id, handler handle) {
        const definition* const type = types_->find(id);
        if (type != nullptr) handlers_[type] = std::move(handle);
        return type != nullptr;
    }

    /// False if no handler took it.
    bool operator()(tree::value message) const {
        for (const definition* type : types_->lineage(message)) {
            const auto found = handlers_.find(type);
            if (found == handlers_.end()) continue;
            found->second(operation(message));
            return true;
        }
        return false;
    }

private:
    const hierarchy* types_;
    std::unordered_map<const definition*, handler> handlers_;
};

}  // namespace quern::atlas
