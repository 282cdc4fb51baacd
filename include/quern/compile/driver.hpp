#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/compile/analysis.hpp>
#include <quern/compile/engine.hpp>
#include <quern/compile/lower.hpp>
#include <quern/compile/session.hpp>
#include <quern/core/result.hpp>

// Runs a spec over a whole input.
namespace quern::detail {

// By its byte order mark or, lacking one, by a zero in every other byte.
constexpr bool is_utf16(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
    if (text.size() < 4 || text.size() % 2 != 0 || (text[0] == 0) == (text[1] == 0)) return false;
    for (std::size_t i = 2; i < text.size() && i < 8; ++i) {
        if ((text[i] == 0) != (text[i % 2] == 0)) return false;
    }
    return true;
}

inline const char* after_byte_order_mark(std::string_view text) {
    return text.data() + (text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

template <class Spec>
concept fragment_spec = Spec::is_fragment;

// The outermost skipper also passes what follows the last token.
template <class Node>
auto find_last_scope() {
    if constexpr (requires { typename Node::op::inner_skipper; }) {
        return typename subject_of<Node>::scope{};
    } else if constexpr (mp::mp_size<typename Node::children>::value == 1) {
        return find_last_scope<subject_of<Node>>();
    } else {
        return typename Node::scope{};
    }
}

template <class Spec>
using whole_input = node<
    expect_op, outermost_scope,
    node<sequence_op, outermost_scope, root_of<Spec>, node<input_end_op, decltype(find_last_scope<root_of<Spec>>())>>>;

struct user_code_query : whole_tree_query {
    template <class Node>
    using found = found_if<Node::op::calls_user, void>;
};

template <class Session>
using default_engine = fast_engine<Session>;

// Of text. That of a layout is in binary/internal/driver.hpp.
template <class Spec>
struct reading {
    template <template <class> class Engine, class State, class Handler>
    static void read(std::string_view text, const limits& bounds, report& problems, arena& memory, State& state,
                     simd::kernel_use kernel, Handler& handler, auto& sink) {
        using session_type = session<root_of<Spec>, State, Handler>;
        if (!fragment_spec<Spec> && is_utf16(text)) {
            problems.add(severity::error, [] {
                return diagnostic{.code = "encoding", .message = "this is UTF-16 text; save it as UTF-8"};
            });
        } else if constexpr (is_sound<root_of<Spec>, session_type>()) {
            // Most inputs have no error. One that has is read again, unless the user would see that.
            bool is_hasty = !session_type::has_handler && !finds_any<user_code_query, root_of<Spec>>;
            const char* const start = fragment_spec<Spec> ? text.data() : after_byte_order_mark(text);
            const auto unused_sink = sink.template mark<root_of<Spec>>();
            for (;; is_hasty = false) {
                session_type running(text, bounds, problems, memory, state, kernel, handler);
                Engine<session_type> engine{{running}};
                if (is_hasty && engine.trusts_facts) running.make_haste();
                if (run<whole_input<Spec>>(engine, start, sink) != nullptr) break;
                if (!is_hasty) {
                    running.add_to_report(running.take_fault());
                    break;
                }
                problems.rewind({});
                sink.template rewind<root_of<Spec>>(unused_sink);
                memory.recycle(memory.input_bytes());
            }
        }
        problems.locate_in(text);
    }
};

// In place of void, so that the first compile error is the one that explains.
struct no_document {};

template <class Spec, class Value = sole_value_of<root_of<Spec>>>
using built_by = mp::mp_if<std::is_void<Value>, no_document, Value>;

// Which engine runs a grammar, and with which kernel.
template <template <class> class Engine = default_engine>
struct route {
    // By default, the best one for this processor.
    std::optional<simd::token_kernel> kernel{};

    template <class Spec, class State, class Handler>
    void read(std::string_view text, const limits& bounds, report& problems, State& state, Handler& handler,
              arena& memory, auto& sink) const {
        if (text.size() > bounds.document_bytes) {
            problems = too_large(bounds);
            return;
        }
        simd::kernel_use chosen = nullptr;
        if constexpr (alphabet_of<root_of<Spec>>::has_runs)
            chosen = kernel ? simd::kernel_use(*kernel) : simd::kernel_use(simd::active_kernel<Spec>(), false);
        reading<Spec>::template read<Engine>(non_null(text), bounds, problems, memory, state, chosen, handler, sink);
    }

    template <class Spec>
    result<built_by<Spec>> build(std::string_view text, const limits& bounds, auto& state) const {
        result<built_by<Spec>> made(bounds);
        build_in<Spec>(made, text, bounds, state);
        return made;
    }

    // In place, since moving a result is a good part of a short parse. It may have the memory of an earlier input.
    template <class Spec, class Document>
    void build_in(result<Document>& made, std::string_view text, const limits& bounds, auto& state) const {
        constexpr bool has_document = !std::is_same_v<Document, no_document>;
        static_assert(has_document, "quern: to be parsed into a document, a grammar must be a rule<name, type>");
        if constexpr (has_document) {
            made.source_ = text;
            made.memory_.recycle(text.size());
            slot_sink<Document> sink{{}, made.document_};
            read<Spec>(text, bounds, made, state, nobody, made.memory_, sink);
        }
    }

    template <class Spec, class Sink = discard_sink>
    report scan(std::string_view text, const limits& bounds, auto& state, auto& handler, Sink&& sink = {}) const {
        // Only a record at a time is held, so the memory does not follow the input's size.
        arena memory(std::min<std::size_t>(text.size(), 1 << 20));
        report problems(bounds);
        read<Spec>(text, bounds, problems, state, handler, memory, sink);
        return problems;
    }
};

}  // namespace quern::detail
