#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <quern/caos/commands.hpp>

namespace quern::caos::detail {

// The blocks that are open in one script.
class blocks {
public:
    // Follows a statement, and says what is wrong with it, if anything.
    std::optional<std::string> follow(const entry& statement) {
        const auto flow = static_cast<std::size_t>(statement.command->control_flow);
        if (flow >= roles.size() || roles[flow].does == nothing) return std::nullopt;
        const auto [kind, does] = roles[flow];
        if (does == opens) {
            open_.push_back({kind, &statement});
            ++counts_[kind];
            return std::nullopt;
        }
        if (counts_[kind] == 0) return statement.name + " has no " + std::string(openers[kind]) + " before it";
        std::optional<std::string> problem;
        if (open_.back().kind != kind) problem = unclosed() + " before this " + statement.name;
        while (open_.back().kind != kind) close();
        if (does == closes) close();
        return problem;
    }

    [[nodiscard]] std::size_t depth() const { return open_.size(); }

    // Of the innermost.
    [[nodiscard]] std::string unclosed() const {
        return open_.back().opener->name + " is not closed by " + std::string(closers[open_.back().kind]);
    }

private:
    enum block_kind : std::uint8_t { branches, agents, counted_loop, open_loop };
    enum action : std::uint8_t { nothing, opens, continues, closes };
    static constexpr std::array<std::string_view, 4> openers = {"DOIF", "ENUM, ESEE, ETCH, EPAS or ECON", "REPS",
                                                                "LOOP"};
    static constexpr std::array<std::string_view, 4> closers = {"ENDI", "NEXT", "REPE", "UNTL or EVER"};

    struct role {
        block_kind kind;
        action does;
    };

    // By `control_flow`.
    static constexpr std::array<role, 17> roles = {{{},
                                                    {branches, opens},
                                                    {branches, continues},
                                                    {branches, continues},
                                                    {branches, closes},
                                                    {agents, opens},
                                                    {agents, opens},
                                                    {agents, opens},
                                                    {agents, closes},
                                                    {counted_loop, opens},
                                                    {counted_loop, closes},
                                                    {open_loop, opens},
                                                    {open_loop, closes},
                                                    {open_loop, closes},
                                                    {},
                                                    {agents, opens},
                                                    {agents, opens}}};

    struct block {
        block_kind kind;
        const entry* opener;
    };

    void close() {
        --counts_[open_.back().kind];
        open_.pop_back();
    }

    std::vector<block> open_;
    std::array<std::size_t, 4> counts_{};
};

}  // namespace quern::caos::detail
