#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <quern/core/arena_resource.hpp>
#include <quern/core/nearest.hpp>
#include <quern/xcs/setting.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs {

class variable {
public:
    explicit variable(std::string_view name) : name_(name) {}

    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] bool is_bound() const { return binding_ != nullptr; }
    /// That of a bound variable is read from its object now.
    [[nodiscard]] const variant& value() const {
        if (binding_) binding_->read(value_);
        return value_;
    }
    /// What the host first gave it, or null if only scripts have set it.
    [[nodiscard]] const variant* default_value() const { return default_.get(); }
    /// Whether a script that a command ran has set it.
    [[nodiscard]] bool is_set_indirectly() const { return is_set_indirectly_; }

    /// What it would hold if it were given `value`, or nothing if it would refuse that.
    [[nodiscard]] std::optional<variant> as_stored(const variant& value) const {
        return binding_ ? binding_->as_stored(value) : value;
    }

    /// `gamma = 1.2 (number, from 0.5 to 3.0; default 1.0)`, and its help on a further line.
    [[nodiscard]] std::string help() const {
        std::string text = std::string(name_) + " = " + detail::shown(value());
        if (!binding_) return text + '\n';
        text += " (" + binding_->type() + "; default " + detail::shown(*default_) + ")\n";
        return binding_->help().empty() ? text : text + "    " + std::string(binding_->help()) + '\n';
    }

private:
    friend class interpreter;

    // It may take a list out of `value`.
    report assign(variant& value) {
        // The change callback may unbind it.
        if (const std::shared_ptr<detail::binding> bound = binding_) return bound->store(name_, value);
        value.kind() == tree::kind::list ? value_ = std::move(value) : value_ = value;
        return {};
    }

    std::string_view name_;
    mutable variant value_;
    std::shared_ptr<detail::binding> binding_;
    std::unique_ptr<variant> default_;
    bool is_set_indirectly_ = false;
};

/// Variables in the order of their first assignment. None of them ever moves.
class variable_table {
public:
    [[nodiscard]] std::pmr::deque<variable>::const_iterator begin() const { return all_.begin(); }
    [[nodiscard]] std::pmr::deque<variable>::const_iterator end() const { return all_.end(); }

    [[nodiscard]] const variable* find(std::string_view name) const {
        return slots_[slot_for(name, hash_of(name))].held;
    }

    variable& find_or_add(std::string_view name) {
        const std::uint32_t hash = hash_of(name);
        slot& found = slots_[slot_for(name, hash)];
        if (found.held != nullptr) return *found.held;
        char* const copy = static_cast<char*>(memory_.allocate(name.size() + 1, 1));
        variable& added = all_.emplace_back(std::string_view(copy, name.copy(copy, name.size())));
        found = {hash, &added};
        if (++count_ > slots_.size() / 2) reserve(4 * count_);
        return added;
    }

    /// Makes room for this many in all.
    void reserve(std::size_t count) {
        if (2 * count <= slots_.size()) return;
        const std::size_t size = 2 * std::max(count, slots_.size());
        for (const slot& one : std::exchange(slots_, std::pmr::vector<slot>(size, &memory_))) {
            if (one.held != nullptr) slots_[slot_for(one.held->name(), one.hash)] = one;
        }
    }

    /// Starts to fetch a name's place, if the table has outgrown the cache.
    void prefetch(std::string_view name) const {
        constexpr std::size_t cached_slots = 1 << 16;
        if (slots_.size() > cached_slots) __builtin_prefetch(&slots_[home_of(hash_of(name))]);
    }

    /// Says that there is no such variable, and which was likely meant.
    [[nodiscard]] std::string why_missing(std::string_view name) const {
        nearest_name guess(name);
        for (const variable& known : all_) guess.offer(known.name());
        return "there is no variable " + detail::quoted_briefly(name) + guess.hint();
    }

private:
    // Open addressing: the nodes of a std::unordered_map took a third of the time of loading settings.
    struct slot {
        std::uint32_t hash = 0;
        variable* held = nullptr;
    };

    static std::uint32_t hash_of(std::string_view name) {
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
    }

    [[nodiscard]] std::size_t home_of(std::uint32_t hash) const {
        return static_cast<std::size_t>(std::uint64_t{hash} * slots_.size() >> 32U);
    }

    [[nodiscard]] std::size_t slot_for(std::string_view name, std::uint32_t hash) const {
        for (std::size_t index = home_of(hash);; index = index + 1 == slots_.size() ? 0 : index + 1) {
            const slot& one = slots_[index];
            if (one.held == nullptr || (one.hash == hash && one.held->name() == name)) return index;
        }
    }

    quern::detail::arena_resource blocks_;
    std::pmr::monotonic_buffer_resource memory_{&blocks_};
    std::pmr::deque<variable> all_{&memory_};
    std::size_t count_ = 0;
    std::pmr::vector<slot> slots_ = std::pmr::vector<slot>(16, &memory_);
};

}  // namespace quern::xcs
