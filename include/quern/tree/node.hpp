#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <quern/tree/walk.hpp>

namespace quern::tree {

/// A `node` as cells, which point at its strings. It converts to the `value` that writers and all else take.
class flat {
public:
    explicit flat(std::vector<cell> cells) : cells_(std::move(cells)) {}

    [[nodiscard]] value root() const { return value(cells_.data()); }
    operator value() const { return root(); }

private:
    std::vector<cell> cells_;
};

/// A value that owns its contents and can be changed. None of its operations recurses.
///
///     quern::tree::node move = quern::tree::node::map({{"parent", "move"}, {"serialno", 7}});
///     move["args"].push_back(quern::tree::node::map({{"id", "12"}}));
///     const auto text = quern::write<quern::json::text>(move.flatten());
class node {
public:
    using keyed = std::pair<std::string, node>;

    node() = default;
    node(std::nullptr_t) {}
    template <std::integral T>
    node(T number) : head_(cell::of(number)) {}
    node(double number) : head_{.real = number, .kind = kind::real} {}
    node(std::string text) : head_{.integer = 0, .kind = kind::string}, text_(std::move(text)) {}
    node(std::string_view text) : node(std::string(text)) {}
    node(const char* text) : node(std::string(text)) {}
    /// A copy of all of it.
    explicit node(value original);

    [[nodiscard]] static node list(std::vector<node> items = {}) { return {kind::list, std::move(items), {}}; }
    [[nodiscard]] static node tuple(std::vector<node> items = {}) { return {kind::tuple, std::move(items), {}}; }
    [[nodiscard]] static node map(std::vector<keyed> members = {}) { return {kind::map, {}, std::move(members)}; }
    [[nodiscard]] static node call(std::string name, std::vector<node> arguments, std::vector<keyed> keywords = {}) {
        node made(kind::call, std::move(arguments), std::move(keywords));
        made.text_ = std::move(name);
        return made;
    }

    node(const node& other) : head_(other.head_), text_(other.text_) {
        if (!other.is_leaf()) *this = node(other.flatten().root());
    }
    node(node&&) noexcept = default;
    /// By value, so that a node may be given one of its own parts.
    node& operator=(node other) noexcept {
        std::swap(head_, other.head_);
        text_.swap(other.text_);
        items_.swap(other.items_);
        members_.swap(other.members_);
        index_.swap(other.index_);
        return *this;
    }
    ~node() {
        std::vector<node> doomed;
        for (give_up_containers(doomed); !doomed.empty();) {
            node last = std::move(doomed.back());
            doomed.pop_back();
            last.give_up_containers(doomed);
        }
    }

    [[nodiscard]] tree::kind kind() const { return head_.kind; }
    [[nodiscard]] std::span<node> items() { return items_; }
    [[nodiscard]] std::span<const node> items() const { return items_; }
    [[nodiscard]] std::span<const keyed> members() const { return members_; }

    /// What cannot hold items first becomes an empty list.
    node& push_back(node item) {
        if (kind() < kind::list || kind() == kind::map) *this = list();
        return items_.emplace_back(std::move(item));
    }
    void erase(std::size_t index) { items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(index)); }

    /// Adds a member, even if its key is there. What cannot hold members first becomes an empty map.
    node& add(std::string key, node item) {
        if (kind() != kind::map && kind() != kind::call) *this = map();
        if (index_) index_->try_emplace(key, members_.size());
        return members_.emplace_back(std::move(key), std::move(item)).second;
    }
    /// The first member with this key, which is added if there is none.
    node& operator[](std::string_view key) {
        const std::size_t position = find(key);
        return position < members_.size() ? members_[position].second : add(std::string(key), {});
    }
    /// All the members with this key.
    void erase(std::string_view key) {
        std::erase_if(members_, [wanted = std::string(key)](const keyed& one) { return one.first == wanted; });
        index_.reset();
    }

    /// It is valid until the node changes.
    [[nodiscard]] flat flatten() const;

private:
    node(tree::kind container, std::vector<node> items, std::vector<keyed> members)
        : head_{.integer = 0, .kind = container}, items_(std::move(items)), members_(std::move(members)) {}

    [[nodiscard]] bool is_leaf() const { return items_.empty() && members_.empty(); }

    void give_up_containers(std::vector<node>& into) {
        for (node& item : items_) {
            if (!item.is_leaf()) into.push_back(std::move(item));
        }
        for (keyed& one : members_) {
            if (!one.second.is_leaf()) into.push_back(std::move(one.second));
        }
    }

    // Without the index, building a large map by its keys would be quadratic.
    std::size_t find(std::string_view key) {
        constexpr std::size_t most_searched = 16;
        if (members_.size() <= most_searched)
            return static_cast<std::size_t>(std::ranges::find(members_, key, &keyed::first) - members_.begin());
        if (!index_) {
            index_ = std::make_unique<std::unordered_map<std::string, std::size_t>>();
            for (std::size_t i = 0; i < members_.size(); ++i) index_->try_emplace(members_[i].first, i);
        }
        const auto found = index_->find(std::string(key));
        return found == index_->end() ? members_.size() : found->second;
    }

    // Its kind, and the value of a number or a boolean.
    cell head_;
    // Of a string, or the name of a call.
    std::string text_;
    std::vector<node> items_;
    std::vector<keyed> members_;
    std::unique_ptr<std::unordered_map<std::string, std::size_t>> index_;
};

inline node::node(value original) {
    std::vector<node*> open;
    const auto enter = [&](const step& next) {
        if (next.is_keywords) return open.push_back(open.back());
        node& made = open.empty() ? *this
                     : next.key   ? open.back()->add(next.key->decoded(), {})
                                  : open.back()->push_back({});
        made.head_ = next.value.kind() < kind::string ? next.value.cells().front()
                                                      : cell{.integer = 0, .kind = next.value.kind()};
        made.text_ = next.value.get<escaped_text>().value_or(next.value.name()).decoded();
        if (made.head_.is_container()) open.push_back(&made);
    };
    walk(original, enter, [&](value /*container*/) { open.pop_back(); });
}

inline flat node::flatten() const {
    // One that has no node is the end of the container at `cell_index`.
    struct task {
        const node* part;
        const std::string* key = nullptr;
        bool is_keywords = false;
        std::size_t cell_index = 0;
    };
    std::vector<cell> cells;
    for (std::vector<task> waiting = {{this}}; !waiting.empty();) {
        const task next = waiting.back();
        waiting.pop_back();
        if (next.part == nullptr) {
            cells[next.cell_index].cells_inside = cells.size() - next.cell_index - 1;
            continue;
        }
        const node& part = *next.part;
        if (next.key != nullptr) cells.push_back(cell::of(*next.key));
        cells.push_back(part.kind() == kind::string ? cell::of(part.text_)
                        : next.is_keywords          ? cell{.integer = 0, .kind = kind::map}
                                                    : part.head_);
        if (!cells.back().is_container()) continue;
        waiting.push_back({.part = nullptr, .cell_index = cells.size() - 1});
        if (cells.back().kind == kind::map) {
            cells.back().size = static_cast<std::uint32_t>(part.members_.size());
            for (const keyed& one : part.members_ | std::views::reverse) waiting.push_back({&one.second, &one.first});
            continue;
        }
        cells.back().size = static_cast<std::uint32_t>(part.items_.size() + (part.kind() == kind::call ? 2 : 0));
        if (part.kind() == kind::call) {
            cells.push_back(cell::of(part.text_));
            waiting.push_back({.part = &part, .is_keywords = true});
        }
        for (const node& item : part.items_ | std::views::reverse) waiting.push_back({&item});
    }
    return flat(std::move(cells));
}

}  // namespace quern::tree
