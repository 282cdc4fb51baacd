#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/derive/internal/misreading.hpp>
#include <quern/derive/internal/source_mark.hpp>
#include <quern/derive/internal/tree_fit.hpp>
#include <quern/derive/internal/typesetter.hpp>

namespace quern::detail {

// How the writer tries a part that may not fit, and which branch of a choice it takes.
template <class Spec, class Emitter>
struct branching {
    Emitter& writer;

    // The constants that record a branch are looked at first, so that the wrong branch writes nothing.
    template <class Node, class Source>
    QUERN_INLINE bool may_be_the_branch([[maybe_unused]] Source& source) {
        if constexpr (std::is_same_v<typename Node::op, sequence_op>) {
            return [&]<class... Steps>(mp::mp_list<Steps...>) QUERN_INLINE_LAMBDA {
                return (may_be_the_branch<Steps>(source) && ...);
            }(typename Node::children{});
        } else if constexpr (facts_of<Node>.weight == 0 && Node::op::seals &&
                             requires { source_of_member<typename Node::op::member>(source).held; }) {
            auto trial = source_of_member<typename Node::op::member>(source);
            return writer.template emit<subject_of<Node>>(trial);
        } else {
            return true;
        }
    }

    // Leaves nothing behind unless the node is written and, if it `must_use` a value, has used one. `Rivals` are the
    // branches that a parser tries before it.
    template <class Node, class Rivals = mp::mp_list<>, class Source>
    QUERN_INLINE bool try_emit(Source& source, bool must_use) {
        if (!may_fit<Node>(source) || !may_be_the_branch<Node>(source)) return false;
        source_mark<Node, Source> before(source);
        const std::size_t left_before = source.left();
        page_mark mark = writer.page.mark();
        if (writer.template emit<Node>(source) && (!must_use || source.left() != left_before) &&
            (!writer.is_careful || reads_back<Node>(mark.size, Rivals{})))
            return true;
        before.rewind(source);
        writer.page.rewind(mark);
        return false;
    }

    template <class Node, class... Rivals>
    bool reads_back(std::size_t start, mp::mp_list<Rivals...> /*rivals*/) {
        const std::string_view text = writer.page.out.view().substr(start);
        bool is_right = !(steals<Spec, Rivals, Node>(text) || ...);
        if constexpr (finds_any<unchecked_text_query, Node> && is_small<Node>)
            is_right = is_right && match_length<Spec, Node>(text) == text.size();
        return is_right || writer.refuse(text.substr(std::min(text.find_first_not_of(" \n"), text.size())));
    }

    // Of the branches that could be written, the one that left the fewest values.
    template <class Source>
    struct best_branch {
        Source source;
        std::string text;
        gap next_gap;
    };

    // The first branch that takes a value, or else the first that needs none.
    template <class Node, class Source>
    QUERN_INLINE bool emit_choice(Source& source) {
        using branches = typename Node::children;
        constexpr bool may_differ = facts_of<Node>.most_values != 1 || finds_any<bindings_query, Node>;
        source_mark<Node, Source> before(source);
        page_mark mark = writer.page.mark();
        std::unique_ptr<best_branch<Source>> best;
        const auto settles = [&]() QUERN_INLINE_LAMBDA {
            return !may_differ || !writer.is_careful || writer.is_in_loop || source.needed() == 0 ||
                   set_aside(best, source, before, mark);
        };
        return [&]<std::size_t... Index>(std::index_sequence<Index...>) QUERN_INLINE_LAMBDA {
            for (const bool must_use : {true, false}) {
                if (((try_emit<mp::mp_at_c<branches, Index>, mp::mp_take_c<branches, Index>>(source, must_use) &&
                      settles()) ||
                     ...))
                    return true;
                if (best || (facts_of<Node>.least_values != 0 && !Source::is_empty)) break;
            }
            if (!best) return false;
            source = best->source;
            writer.page.out.append(best->text);
            writer.page.rewind({writer.page.out.view().size(), best->next_gap});
            return true;
        }(std::make_index_sequence<mp::mp_size<branches>::value>{});
    }

    template <class Source>
    QUERN_COLD bool set_aside(std::unique_ptr<best_branch<Source>>& best, Source& source, const auto& before,
                              page_mark mark) {
        if (!best || source.needed() < best->source.needed())
            best = std::make_unique<best_branch<Source>>(best_branch<Source>{
                source, std::string(writer.page.out.view().substr(mark.size)), writer.page.mark().next_gap});
        before.rewind(source);
        writer.page.rewind(mark);
        return false;
    }
};

}  // namespace quern::detail
