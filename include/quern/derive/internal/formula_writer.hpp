#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/derive/internal/probe_text.hpp>
#include <quern/derive/internal/sources.hpp>
#include <quern/derive/internal/typesetter.hpp>
#include <quern/tree/operators.hpp>

namespace quern::detail {

// Writes a tree by a table of operators. What cannot stand bare is handed to the operand, whose grammar has the
// brackets.
template <class Spec, class Node, class Emitter>
struct formula_writer {
    using table = operator_table<Node>;

    Emitter& writer;
    std::size_t height = 0;

    // The parser will read it with that `reach`, and an operator of rank `follower` comes next.
    bool write(tree::value formula, std::size_t reach = table::levels, std::size_t follower = table::levels) {
        std::string scratch;
        const std::string_view name = formula.name().view(scratch);
        const std::optional<operator_level> level = level_of(formula, name);
        if (!level || !may_be_bare(*level, reach, follower)) return write_operand(formula);
        writer.refused.is_too_deep |= height == writer.most_operators;
        if (writer.refused.is_too_deep) return false;
        ++height;
        const bool written = write_bare(formula, name, *level, reach, follower);
        --height;
        return written;
    }

private:
    static std::optional<operator_level> level_of(tree::value formula, std::string_view name) {
        const bool is_postfix = formula[name].get<bool>().value_or(false);
        std::optional<operator_level> found;
        if (name.empty() || formula.members().size() != (is_postfix ? 1 : 0)) return found;
        table::for_each_operator([&]<class Spelling, operator_level Level>() {
            if (!found && formula.size() == (Level.is_infix() ? 2 : 1) &&
                is_postfix == (Level.fixity == fixity::postfix) && facts_of<Spelling>.first.contains(name.front()) &&
                match_length<Spec, Spelling>(name) == name.size())
                found = Level;
        });
        return found;
    }

    static bool has_fixity(tree::value formula, fixity wanted) {
        std::string scratch;
        const std::optional<operator_level> level = level_of(formula, formula.name().view(scratch));
        return level && level->fixity == wanted;
    }

    static bool may_be_bare(operator_level level, std::size_t reach, std::size_t follower) {
        if (level.fixity != fixity::prefix && level.rank >= reach) return false;
        if (level.fixity == fixity::unchained && follower == level.rank) return false;
        return level.fixity == fixity::postfix || follower >= level.reach();
    }

    bool write_bare(tree::value formula, std::string_view name, operator_level level, std::size_t reach,
                    std::size_t follower) {
        if (level.fixity != fixity::prefix && !write(formula[0], reach, level.rank)) return false;
        // A sign touches its operand, unless another is there, and the two might make one.
        const bool may_touch = !level.is_infix() && !writer.is_careful && !byte_set(name).overlaps(ascii::word) &&
                               !has_fixity(formula[0], level.fixity);
        if (may_touch && level.fixity == fixity::postfix) writer.page.want_no_blank();
        writer.template emit_text<Node>(name);
        if (level.fixity == fixity::postfix) return true;
        if (may_touch) writer.page.want_no_blank();
        return write(formula[formula.size() - 1], level.reach(), follower);
    }

    // Brackets lead back here with the same value, and a second pair would not help.
    bool write_operand(tree::value operand) {
        if (writer.bracketed == operand.cells().data()) return false;
        const tree::cell* const outer = std::exchange(writer.bracketed, operand.cells().data());
        slot_source<tree::value> source{&operand};
        const bool written = writer.template emit<typename table::operand>(source);
        writer.bracketed = outer;
        if (!written) writer.refused.note_left_over(operand, false);
        return written;
    }
};

}  // namespace quern::detail
