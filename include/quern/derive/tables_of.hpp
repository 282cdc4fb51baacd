#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <quern/binary/internal/engine.hpp>
#include <quern/compile/dispatch.hpp>
#include <quern/derive/layout_tables.hpp>
#include <quern/parse.hpp>

namespace quern {

namespace detail {

class tabulator {
public:
    layout_tables made;

    template <class Node>
    std::string words() {
        using op = typename Node::op;
        if constexpr (call_node<Node>) {
            return words<body_of<Node>>();
        } else if constexpr (rule_node<Node>) {
            add_table<Node>();
            return std::string(op::name.view());
        } else {
            std::string text = own_words<Node>();
            std::string_view joint = text.empty() ? "" : " ";
            mp::mp_for_each<typename Node::children>([&]<class Child>(Child) {
                text.append(std::exchange(joint, std::is_same_v<op, choice_op> ? "; " : ", then ")) += words<Child>();
            });
            return text;
        }
    }

private:
    // Where the next row goes.
    struct cursor {
        std::vector<layout_tables::row>& rows;
        std::optional<std::size_t> offset;
        std::string indent;
    };

    template <class Node>
    std::string own_words() {
        using op = typename Node::op;
        if constexpr (requires { op::literal; }) {
            if (!op::literal.empty()) made.literals.emplace(op::literal);
        }
        if constexpr (binary_node<Node>) {
            return op::wording();
        } else if constexpr (repeat_node<Node>) {
            if (op::least == op::most) return std::to_string(op::least) + " of";
            if (op::most == 1) return "if any bytes are left,";
            return "to the end, " + std::to_string(op::least) +
                   (op::most == unbounded ? " or more of" : " to " + std::to_string(op::most) + " of");
        } else {
            return mp::mp_empty<typename Node::children>::value ? "nothing more" : "";
        }
    }

    template <class Rule>
    void add_table() {
        const void* const identity = &extent_of<Rule>;
        const std::string_view name = Rule::op::name.view();
        if (std::ranges::contains(open_, identity)) return;
        open_.push_back(identity);
        const std::size_t index = made.tables.size();
        made.tables.push_back({name});
        std::vector<layout_tables::row> rows;
        cursor start{rows, 0, ""};
        add_rows<subject_of<Rule>>(start);
        // One rule is a node of its own in each rule that uses it.
        const auto is_same = [&](const layout_tables::table& other) {
            return other.name == name && other.rows == rows;
        };
        if (std::ranges::any_of(made.tables, is_same)) {
            made.tables.erase(made.tables.begin() + static_cast<std::ptrdiff_t>(index));
        } else {
            made.tables[index].rows = std::move(rows);
        }
    }

    template <class Node>
    void add_rows(cursor& at) {
        using op = typename Node::op;
        if constexpr (field_node<Node>) {
            add_row(at, extent_of<Node>, member_name<typename op::member>, words<subject_of<Node>>());
        } else if constexpr (!finds_any<bindings_query, Node> && !std::is_same_v<op, sequence_op>) {
            add_row(at, extent_of<Node>, "", words<Node>());
        } else if constexpr (binary_node<Node> || repeat_node<Node>) {
            add_row(at, extent_of<Node>, "", own_words<Node>());
            cursor inside{at.rows, std::nullopt, at.indent + ". "};
            add_rows<subject_of<Node>>(inside);
        } else {
            mp::mp_for_each<typename Node::children>([&]<class Child>(Child) { add_rows<Child>(at); });
        }
    }

    static void add_row(cursor& at, extent size, std::string_view field, const std::string& contents) {
        at.rows.push_back({at.offset ? std::to_string(*at.offset) : "",
                           size.is_fixed && size.least != 0 ? std::to_string(size.least) : "", std::string(field),
                           at.indent + contents});
        at.offset = at.offset && size.is_fixed ? std::optional(*at.offset + size.least) : std::nullopt;
    }

    std::vector<const void*> open_;
};

}  // namespace detail

/// For `markdown`, `tables_page` and `dictionary`.
template <layout_spec Spec>
[[nodiscard]] layout_tables tables_of() {
    detail::tabulator walker;
    walker.words<detail::root_of<Spec>>();
    return std::move(walker.made);
}

}  // namespace quern
