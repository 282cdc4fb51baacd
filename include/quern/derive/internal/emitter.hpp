#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/derive/equal.hpp>
#include <quern/derive/internal/branching.hpp>
#include <quern/derive/internal/formula_writer.hpp>
#include <quern/derive/internal/misreading.hpp>
#include <quern/derive/internal/refusal_cause.hpp>
#include <quern/derive/internal/sources.hpp>
#include <quern/derive/internal/spelling.hpp>
#include <quern/derive/internal/typesetter.hpp>
#include <quern/grammar.hpp>
#include <quern/text/internal/member_name.hpp>
#include <quern/text/transform.hpp>

// Runs a grammar backwards. `emit` writes a node from a source's values, or returns false if it cannot hold them.
namespace quern::detail {

template <class Spec, class Buffer = text_buffer>
class emitter {
public:
    typesetter<Buffer> page;
    refusal_cause& refused;
    std::size_t calls_left;
    // Whether a branch is parsed as soon as it is written, and weighed against the others.
    bool is_careful;
    // Inside a loop, what one branch leaves is written in the next round.
    bool is_in_loop = false;
    // For formulas: how many operators may lie above one another, and the operand that is being written.
    std::size_t most_operators = calls_left;
    const tree::cell* bracketed = nullptr;

    template <class Node>
    QUERN_INLINE bool emit([[maybe_unused]] auto& source) {
        if constexpr (facts_of<Node>.is_mistake) {
            return false;
        } else if constexpr (std::is_same_v<Buffer, text_buffer> && run_length<Node> > 1) {
            // A run has a longest spelling, so it needs one check for room.
            constexpr std::size_t room = run_length<Node> * (longest_number + typesetter<Buffer>::longest_gap);
            emitter<Spec, reserved_text> run{page.hand_on(room), refused, 0, false};
            const bool written = run.template emit<Node>(source);
            page.take_over(run.page);
            return written;
        } else {
            return emit<Node>(typename Node::op{}, source);
        }
    }

    template <class Node>
    bool emit_text(std::string_view text) {
        page.separate(spacing_at<Node>);
        page.out.append(text);
        page.end_token();
        return true;
    }

    template <class Value>
    QUERN_INLINE bool refuse([[maybe_unused]] const Value& value) {
        if constexpr (requires { refused.note(value); }) refused.note(value);
        return false;
    }

private:
    template <class Node>
    static constexpr spacing spacing_at = spacing_of<typename Node::scope::skipper>();

    // Any op that is not named below only passes values through.
    template <class Node>
    QUERN_INLINE bool emit(basic_op /*op*/, auto& source) {
        if constexpr (mp::mp_empty<typename Node::children>::value) {
            static_assert(std::is_same_v<typename Node::op, input_end_op>,
                          "quern: a stock X3 parser is opaque, so nothing can be written for it");
            return true;
        } else {
            return emit<subject_of<Node>>(source);
        }
    }

    // Tokens.

    template <class Node, class Scanner, class Source>
    QUERN_INLINE bool emit(token_op<Scanner> /*op*/, Source& source) {
        const auto write = [&](const typename Scanner::value_type& value) QUERN_INLINE_LAMBDA {
            static_assert(
                requires { spell(Scanner{}, page.out, value); },
                "quern: to be written, a scanner needs a static bool write(text_buffer&, value)");
            constexpr bool is_line_end = std::is_same_v<Scanner, line_end_scanner>;
            page.separate(is_line_end ? spacing{} : spacing_at<Node>);
            const std::size_t start = page.out.view().size();
            if (!spell(Scanner{}, page.out, value) || is_skipped<Node, Scanner::first>(start)) return refuse(value);
            if constexpr (!is_line_end) page.end_token();
            return true;
        };
        if constexpr (requires {
                          Scanner::rest;
                          requires std::same_as<typename Source::element, char>;
                      }) {
            return source.template take_run<Scanner::rest>(write);
        } else if constexpr (Node::op::has_value && !Source::is_empty) {
            return source.template take<typename Scanner::value_type>(write);
        } else {
            return write(any_value<Scanner>());
        }
    }

    // Whether the skipper would take what was written from `start` for a comment.
    template <class Node, byte_set First>
    QUERN_INLINE bool is_skipped([[maybe_unused]] std::size_t start) const {
        using skipper = typename Node::scope::skipper;
        if constexpr (!std::is_void_v<skipper>) {
            if constexpr (First.overlaps(skipper::comment_starts)) {
                const std::string_view text = page.out.view().substr(start);
                if (text.empty() || !simd::is_in<skipper::comment_starts>(text.front())) return false;
                return claims<Spec, typename skipper::grammar>(text);
            }
        }
        return false;
    }

    template <class Node, class Source>
    bool emit(raw_op /*op*/, Source& source) {
        if constexpr (Source::is_empty) {
            return emit<subject_of<Node>>(source);
        } else {
            return source.template take<std::string_view>([&](std::string_view text) {
                // Other text is only found out when it is read back.
                if constexpr (requires { requires !subject_of<Node>::op::scanner_type::any_case; }) {
                    if (text != subject_of<Node>::op::scanner_type::name) return false;
                }
                return emit_text<Node>(text);
            });
        }
    }

    template <class Node, auto Value, class Source>
    QUERN_INLINE bool emit(constant_op<Value> /*op*/, Source& source) {
        return take_constant<Value>(source);
    }

    // Structure.

    template <class Node>
    QUERN_INLINE bool emit(sequence_op /*op*/, auto& source) {
        return [&]<class... Steps>(mp::mp_list<Steps...>) QUERN_INLINE_LAMBDA {
            [[maybe_unused]] std::size_t later_values = (facts_of<Steps>.least_values + ... + 0);
            return (emit_leaving<Steps>(source, later_values -= facts_of<Steps>.least_values) && ...);
        }(typename regrouped<Node>::children{});
    }

    // A loop must leave the values that the steps after it need.
    template <class Step>
    QUERN_INLINE bool emit_leaving(auto& source, [[maybe_unused]] std::size_t count) {
        if constexpr (facts_of<Step>.least_values != facts_of<Step>.most_values && requires { source.count; }) {
            const std::size_t hidden = std::min(count, source.count);
            source.count -= hidden;
            const bool written = emit<Step>(source);
            source.count += hidden;
            return written;
        } else {
            return emit<Step>(source);
        }
    }

    template <class Node>
    QUERN_INLINE bool emit(choice_op /*op*/, auto& source) {
        return branching<Spec, emitter>{*this}.template emit_choice<Node>(source);
    }

    template <class Node, std::size_t Least, std::size_t Most>
    QUERN_INLINE bool emit(repeat_op<Least, Most> /*op*/, auto& source) {
        const bool was_in_loop = std::exchange(is_in_loop, is_in_loop || Most == unbounded);
        std::size_t count = 0;
        while (count < Most && (count + 1 <= Least || source.left() != 0) &&
               branching<Spec, emitter>{*this}.template try_emit<subject_of<Node>>(source, count + 1 > Least))
            ++count;
        is_in_loop = was_in_loop;
        return count + 1 > Least;
    }

    template <class Node, bool Wanted>
    QUERN_INLINE static bool emit(lookahead_op<Wanted> /*op*/, auto& /*source*/) {
        return true;
    }

    template <class Node>
    QUERN_INLINE bool emit(lexeme_op /*op*/, auto& source) {
        page.separate(spacing_at<Node>);
        return emit<subject_of<Node>>(source);
    }

    template <class Node>
    QUERN_INLINE bool emit(omit_op /*op*/, auto& /*source*/) {
        no_source nothing;
        return emit<subject_of<Node>>(nothing);
    }

    template <class Node, class Called>
    QUERN_NOINLINE bool emit(call_op<Called> /*op*/, auto& source) {
        refused.is_too_deep |= calls_left == 0;
        if (refused.is_too_deep) return false;
        --calls_left;
        const bool written = emit<body_of<Node>>(source);
        ++calls_left;
        return written;
    }

    // Values.

    template <class Node, auto Member, class Source>
    QUERN_INLINE bool emit(field_op<Member> /*op*/, Source& source) {
        if constexpr (Source::is_empty) {
            return emit<subject_of<Node>>(source);
        } else {
            return emit<subject_of<Node>>(source_of_member<binding<Member>>(source)) ||
                   refused.note_member(member_name<binding<Member>>);
        }
    }

    template <class Node, fixed_string Name, class Value, class Source>
    bool emit(rule_op<Name, Value> /*op*/, Source& source) {
        using body = subject_of<Node>;
        if constexpr (std::is_void_v<Value> || Source::is_empty) {
            return emit<body>(source);
        } else {
            return source.template take<Value>([&](const Value& value) {
                auto values = source_for_rule<body>(value);
                if (is_careful) note_defaults(values, value);
                const bool was_in_loop = std::exchange(is_in_loop, false);
                const bool written = emit<body>(values) && is_used_up(values);
                is_in_loop = was_in_loop;
                if (written) {
                    forget_refusal();
                } else if (refused.rule.empty()) {
                    refused.rule = Name.view();
                }
                return written;
            });
        }
    }

    template <class Record, class... Bindings, class... Sources>
    static void note_defaults(record_source<member_source<Bindings, Sources>...>& members, const Record& /*record*/) {
        [[maybe_unused]] const Record defaults{};
        [[maybe_unused]] const auto note = [](auto& source, const auto& usual) {
            if constexpr (requires { source.is_default; }) source.is_default = quern::equal<Spec>(*source.held, usual);
        };
        (note(source_of_member<Bindings>(members), Bindings::in(defaults)), ...);
    }
    static void note_defaults(auto& /*values*/, const auto& /*whole*/) {}

    template <class Node, tree::kind Kind, class Source>
    bool emit(container_op<Kind> /*op*/, Source& source) {
        if constexpr (Source::is_empty) {
            return emit<subject_of<Node>>(source);
        } else {
            return source.template take<tree::value>([&](tree::value container) {
                const bool is_alone = container.kind() != Kind;
                // A tuple may be one value alone, but if that would put brackets round it, another branch is better.
                if (is_alone && (Kind != tree::kind::tuple || Node::op::template opens_with_bracket<Node>))
                    return false;
                const tree::cell& first = container.cells().front();
                std::size_t count = is_alone ? 1 : std::size_t{first.size} * (Kind == tree::kind::map ? 2 : 1);
                if (Node::op::template lacks_keywords<Node> && count != 0 && container.members().empty()) --count;
                range_source<tree::children<tree::value>::iterator> inside{{&first + (is_alone ? 0 : 1), count}, count};
                if (emit<subject_of<Node>>(inside) && is_used_up(inside)) return true;
                if (inside.count != 0)
                    refused.note_left_over(*inside.next, Kind == tree::kind::map && inside.count % 2 == 0);
                return false;
            });
        }
    }

    template <class Node, class Source>
    bool emit(operators_op /*op*/, Source& source) {
        if constexpr (Source::is_empty) {
            return emit<typename operator_table<Node>::operand>(source);
        } else {
            return source.template take<tree::value>(
                [&](tree::value formula) { return formula_writer<Spec, Node, emitter>{*this}.write(formula); });
        }
    }

    template <class Node, class Value, auto Function, class Inverse, class Source>
    bool emit(transform_op<Value, Function, Inverse> /*op*/, Source& source) {
        if constexpr (Source::is_empty) {
            return emit<subject_of<Node>>(source);
        } else {
            return take_inverse<Value, Inverse>(source, [&](const auto& original) {
                if constexpr (std::is_void_v<certain_value_of<subject_of<Node>>>) {
                    return emit_text<Node>(original);
                } else {
                    slot_source<std::remove_cvref_t<decltype(original)>> slot{&original};
                    return emit<subject_of<Node>>(slot);
                }
            });
        }
    }

    // Layout.

    template <class Node>
    QUERN_INLINE bool emit(new_line_op /*op*/, auto& source) {
        page.want_line_break();
        return emit<subject_of<Node>>(source);
    }

    template <class Node>
    QUERN_INLINE bool emit(attached_op /*op*/, auto& source) {
        page.want_no_blank();
        return emit<subject_of<Node>>(source);
    }

    template <class Node>
    QUERN_INLINE bool emit(indented_op /*op*/, auto& source) {
        const std::size_t start = page.indent();
        const bool written = emit<subject_of<Node>>(source);
        page.outdent(start);
        return written;
    }

    template <class Node, auto Predicate>
    QUERN_INLINE bool emit(end_line_if_op<Predicate> /*op*/, auto& source) {
        const std::size_t start = page.out.view().size();
        if (!emit<subject_of<Node>>(source)) return false;
        if (Node::op::ends_line(page.out.view().substr(start))) page.want_line_break();
        return true;
    }

    QUERN_INLINE void forget_refusal() {
        refused.rule = {};
        refused.value.clear();
    }
};

}  // namespace quern::detail
