#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <quern/caos/table.hpp>
#include <quern/core/any_case.hpp>

namespace quern::caos {

/// In the order of the table's first groups.
enum class return_type : std::uint8_t { nothing, integer, variable, real, string, agent };

[[nodiscard]] constexpr std::string_view to_string(return_type type) {
    constexpr std::array<std::string_view, 6> names = {"command", "integer", "variable", "float", "string", "agent"};
    return names[static_cast<std::size_t>(type)];
}

/// A command with its namespace resolved.
struct entry {
    /// As a script has it, such as `NEW: SIMP`.
    std::string name;
    return_type type;
    const caos::command* command;
    /// Of a namespace.
    std::span<const entry> subcommands{};
};

/// Finds commands by name, in any letter case. The table must outlive it.
///
///     const quern::caos::command_index commands(*table);
///     const quern::caos::entry* simple = commands.find("new: simp", quern::caos::return_type::nothing);
class command_index {
public:
    /// One for each return type, or null.
    using overloads = std::array<const entry*, 6>;

    explicit command_index(const caos::table& table) : table_(&table) {
        std::size_t count = 0;
        for (const group& one : table.groups) count += one.commands.size();
        // Each group is added once at most, so entries never move.
        entries_.reserve(count);
        std::vector<bool> is_added(table.groups.size());
        for (std::size_t type = 0; type < std::min(overloads{}.size(), is_added.size()); ++type) {
            is_added[type] = true;
            add_group(type, "", static_cast<return_type>(type));
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the vector grows.
        for (std::size_t next = 0; next < entries_.size(); ++next) {
            entry& parent = entries_[next];
            const auto inner = static_cast<std::size_t>(parent.command->namespace_);
            if (inner >= is_added.size() || is_added[inner] || parent.name.size() > longest_namespace) continue;
            is_added[inner] = true;
            parent.subcommands = add_group(inner, parent.name + ' ', parent.type);
        }
    }
    explicit command_index(caos::table&&) = delete;
    command_index(const command_index&) = delete;
    command_index& operator=(const command_index&) = delete;
    ~command_index() = default;

    [[nodiscard]] const caos::table& table() const { return *table_; }
    [[nodiscard]] std::span<const entry> entries() const { return entries_; }

    /// A namespace and its subcommand have one space between them.
    [[nodiscard]] const overloads& find(std::string_view name) const {
        static constexpr overloads none{};
        const auto found = by_name_.find(name);
        return found == by_name_.end() ? none : found->second;
    }
    [[nodiscard]] const entry* find(std::string_view name, return_type type) const {
        return find(name)[static_cast<std::size_t>(type)];
    }

private:
    // Each entry repeats its namespace's name, so a damaged table could otherwise take quadratic memory.
    static constexpr std::size_t longest_namespace = 64;

    std::span<const entry> add_group(std::size_t number, const std::string& prefix, return_type type) {
        const std::size_t first = entries_.size();
        for (const command& one : table_->groups[number]) {
            const entry& added = entries_.emplace_back(entry{prefix + std::string(one.name), type, &one});
            const entry*& known = by_name_[added.name][static_cast<std::size_t>(type)];
            if (known == nullptr) known = &added;
        }
        return std::span(entries_).subspan(first);
    }

    const caos::table* table_;
    std::vector<entry> entries_;
    std::unordered_map<std::string_view, overloads, ascii::any_case, ascii::any_case> by_name_;
};

}  // namespace quern::caos
