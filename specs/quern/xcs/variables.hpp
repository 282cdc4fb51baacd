#pragma once

#include <deque>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <quern/core/nearest.hpp>
#include <quern/xcs/setting.hpp>
#include <quern/xcs/variant.hpp>

namespace quern::xcs {

class variable {
public:
    variable(std::string_view name, std::pmr::memory_resource* memory) : name_(name, memory) {}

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

    std::pmr::string name_;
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
        const auto found = by_name_.find({name});
        return found == by_name_.end() ? nullptr : found->second;
    }

    variable& find_or_add(std::string_view name) {
        key wanted{name};
        if (const auto found = by_name_.find(wanted); found != by_name_.end()) return *found->second;
        variable& added = all_.emplace_back(name, &memory_);
        wanted.name = added.name();
        by_name_.emplace(wanted, &added);
        return added;
    }

    /// Saves rehashing, if there may soon be many more.
    void expect(std::size_t count) {
        if (count > 64 + 2 * by_name_.bucket_count()) by_name_.reserve(count);
    }

    /// Says that there is no such variable, and which was likely meant.
    [[nodiscard]] std::string why_missing(std::string_view name) const {
        nearest_name guess(name);
        for (const variable& known : all_) guess.offer(known.name());
        return "there is no variable " + detail::quoted_briefly(name) + guess.hint();
    }

private:
    // Hashed once, and mostly told from another without a look at its bytes.
    struct key {
        std::string_view name;
        std::size_t hash = std::hash<std::string_view>()(name);

        bool operator==(const key& other) const { return hash == other.hash && name == other.name; }
    };
    struct hash_of {
        std::size_t operator()(const key& one) const noexcept { return one.hash; }
    };

    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::deque<variable> all_{&memory_};
    std::pmr::unordered_map<key, variable*, hash_of> by_name_{&memory_};
};

}  // namespace quern::xcs
