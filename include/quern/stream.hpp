#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/parse.hpp>
#include <quern/stream/backlog.hpp>
#include <quern/stream/engine.hpp>

namespace quern {
namespace detail {

template <class Document>
using element_of = typename Document::value_type;

struct foreigners_query : whole_tree_query {
    template <class Node>
    using found = found_if<foreign_node<Node>, void>;
};

}  // namespace detail

/// What a `stream` hands over unless told otherwise: the elements of a document that is a list, or the items of a tree.
template <spec Spec>
using record_of = detail::mp::mp_eval_or<document_of<Spec>, detail::element_of, document_of<Spec>>;

/// Reads a run of records from bytes that come in chunks of any size. It hands each over as soon as it is whole, and
/// finds the problems that `parse` would. Memory follows the largest record, and time the number of bytes.
///
///     quern::stream<quern::atlas::packed> in([](quern::tree::value message) { handle(message); });
///     while (receive(chunk) && in.feed(chunk)) {}
///     const quern::report& problems = in.finish();
template <spec Spec, class Record = record_of<Spec>>
    requires(!layout_spec<Spec> && !detail::fragment_spec<Spec>)
class stream {
public:
    /// A record, and all that it points to, lasts for the call.
    using handler = std::function<void(const Record&)>;

    explicit stream(handler take, const limits& bounds = {})
        : take_(std::move(take)), bounds_(bounds), problems_(bounds) {}

    /// False once an error has ended the stream. `limits::document_bytes` bounds what may be waiting.
    bool feed(std::string_view chunk) {
        // A piece at a time, so that a huge chunk is not copied whole.
        constexpr std::size_t piece = 1 << 16;
        for (; !chunk.empty() && !has_ended_; chunk.remove_prefix(std::min(piece, chunk.size()))) {
            backlog_.append(chunk.substr(0, piece));
            if (backlog_.is_worth_reading()) attempt(false);
            if (!has_ended_ && backlog_.text().size() > bounds_.document_bytes) refuse_size();
        }
        return !has_ended_;
    }

    /// Says that no more will come.
    const report& finish() {
        if (!has_ended_) attempt(true);
        return problems_;
    }

    /// So far. Their offsets, lines and columns count from the start of the stream.
    [[nodiscard]] const report& problems() const { return problems_; }
    /// The bytes that are held, which are what a record's `place` counts in.
    [[nodiscard]] std::string_view held() const { return backlog_.text(); }

private:
    using root = detail::root_of<Spec>;
    using session = detail::stream_session<root, Record, state_of<Spec>, handler>;
    static_assert(detail::finds_any<typename session::records_query, root>,
                  "quern: a stream needs a rule<name, type> of its record's type inside the spec's own rule");
    static_assert(!detail::finds_any<detail::foreigners_query, root>,
                  "quern: a stock X3 parser cannot tell a stream that it has run out of input");

    void attempt(bool is_last) {
        const std::string_view text = backlog_.text();
        if (!is_last && text.size() < byte_order_mark.size() && byte_order_mark.starts_with(text)) return;
        // If the handler throws, the log is out of step.
        has_ended_ = true;
        log_.start_attempt(problems_);
        memory_.recycle(std::size_t{1} << 12U);
        session running(text, is_last, bounds_, problems_, memory_, state_, log_, take_);
        detail::discard_sink nowhere;
        if constexpr (detail::is_sound<root, session>()) {
            const char* const stop = detail::run<detail::whole_input<Spec>>(
                detail::stream_engine<session>{{running}}, detail::after_byte_order_mark(text), nowhere);
            problems_.silence(detail::replaying, false);
            has_ended_ = !running.is_starved();
            if (has_ended_ && stop == nullptr) running.add_to_report(running.take_fault());
        }
        if (!has_ended_) log_.abandon_attempt();
        backlog_.locate(problems_);
        if (has_ended_) return;
        backlog_.wait_at(running.waits_at == nullptr ? 0 : running.offset_of(running.waits_at), running.wait);
        log_.drop_records([&](std::size_t from, std::size_t length) { backlog_.erase(from, length); });
    }

    void refuse_size() {
        has_ended_ = true;
        problems_.add(severity::error, [&] {
            return diagnostic{
                .code = "limit",
                .message = "a record is larger than the limit of " + detail::counted(bounds_.document_bytes, "byte")};
        });
    }

    handler take_;
    limits bounds_;
    report problems_;
    state_of<Spec> state_{};
    detail::backlog backlog_;
    detail::replay_log log_;
    arena memory_;
    bool has_ended_ = false;
};

}  // namespace quern
