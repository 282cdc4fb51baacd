#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <string_view>
#include <utility>

#include <quern/derive/equal.hpp>
#include <quern/parse.hpp>
#include <quern/tree/build.hpp>

// Finds out whether a text reads as a given document. One that is a run of records is compared a record at a time, so
// that it is never in memory twice.
namespace quern::detail {

// Compares each record with the next of a range, and keeps none.
template <class Spec, class Iterator>
struct comparing_sink : basic_sink {
    static constexpr bool grows = true;
    static constexpr bool consumes = true;

    struct mark_type {
        Iterator next;
        // Below zero once a record has differed, or was one too many.
        std::ptrdiff_t left;
    } wanted;

    void put(const std::iter_value_t<Iterator>& record) {
        wanted.left = wanted.left > 0 && quern::equal<Spec>(*wanted.next++, record) ? wanted.left - 1 : -1;
    }
    template <class Node>
    [[nodiscard]] mark_type mark() const {
        return wanted;
    }
    template <class Node>
    void rewind(const mark_type& mark) {
        wanted = mark;
    }
};

// Stands in for the list of the records, so that the spec's own rule, and its `as_list`, build nothing.
template <class Spec, class Iterator>
struct comparing_list_sink : comparing_sink<Spec, Iterator> {
    using subtree = document_of<Spec>;
    using item_sink = comparing_sink<Spec, Iterator>;
};

struct value_makers_query : unsealed_query {
    template <class Node>
    using found = found_if<!mp::mp_empty<typename Node::op::template yields<Node>>::value, Node>;
};

// Whether all the values of a node's subject come from rules of one type.
template <class Node, class Record>
constexpr bool holds_only() {
    return []<class... Makers>(mp::mp_list<Makers...>) {
        return sizeof...(Makers) != 0 && (rule_of<Makers, Record> && ...);
    }(gather<value_makers_query, subject_of<Node>>{});
}

template <class Spec, class Document = document_of<Spec>, class Root = root_of<Spec>>
constexpr bool is_run_of_records() {
    // A state may hold on to the lists of earlier records.
    if constexpr (layout_spec<Spec> || !rule_of<Root, Document> || !std::same_as<state_of<Spec>, no_state>) {
        return false;
    } else if constexpr (std::same_as<Document, tree::value>) {
        return []<class... Makers>(mp::mp_list<Makers...>) {
            if constexpr ((std::same_as<typename Makers::op, container_op<tree::kind::list>> && ...)) {
                return facts_of<subject_of<Root>>.least_values == 1 && (holds_only<Makers, tree::value>() && ...);
            } else {
                return false;
            }
        }(gather<value_makers_query, subject_of<Root>>{});
    } else if constexpr (std::ranges::range<Document> && (pooled<Document> || growable<Document>)) {
        using record = std::ranges::range_value_t<Document>;
        return std::is_class_v<record> && !finds_any<bindings_query, subject_of<Root>> && holds_only<Root, record>();
    } else {
        return false;
    }
}

struct rereading {
    report problems;
    bool is_same = false;
};

template <class Spec>
rereading reread_records(std::string_view text, const std::ranges::sized_range auto& records, const limits& bounds) {
    comparing_list_sink<Spec, decltype(records.begin())> sink{{{}, {records.begin(), std::ranges::ssize(records)}}};
    state_of<Spec> state{};
    report problems = route<>{}.scan<Spec>(text, bounds, state, nobody, sink);
    return {std::move(problems), sink.wanted.left == 0};
}

template <class Spec>
rereading reread(std::string_view text, const document_of<Spec>& document, const limits& bounds) {
    if constexpr (!is_run_of_records<Spec>()) {
        auto again = parse<Spec>(text, bounds);
        const bool is_same = again && quern::equal<Spec>(document, *again);
        return {std::move(again), is_same};
    } else if constexpr (std::same_as<document_of<Spec>, tree::value>) {
        rereading found = reread_records<Spec>(text, document.items(), bounds);
        found.is_same &= document.kind() == tree::kind::list;
        return found;
    } else {
        return reread_records<Spec>(text, document, bounds);
    }
}

}  // namespace quern::detail
