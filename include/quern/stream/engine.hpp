#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/compile/engine.hpp>
#include <quern/compile/session.hpp>
#include <quern/stream/replay_log.hpp>
#include <quern/stream/token_ends.hpp>
#include <quern/text/rule.hpp>

// Runs a grammar over the part of an input that has come so far. The first step that more input could change ends
// the attempt, so all that was done before it stands.
namespace quern::detail {

template <class Part>
inline constexpr char identity_of = 0;

template <class Root, class Record, class State, class Handler>
class stream_session : public session<Root, State, const no_handler, false> {
public:
    static constexpr bool is_partial = true;

    template <class Node>
    static constexpr bool is_record = rule_of<Node, Record> && !std::is_same_v<Node, Root>;

    struct records_query : whole_tree_query {
        template <class Node>
        using found = found_if<is_record<Node>, void>;
    };

    stream_session(std::string_view text, bool is_last, const limits& bounds, report& problems, arena& memory,
                   State& state, replay_log& log, Handler& take)
        : stream_session::session(text, bounds, problems, memory, state, nullptr),
          log(log),
          take(take),
          is_last(is_last) {}

    replay_log& log;
    Handler& take;
    const bool is_last;
    // Inside a record, that is only while its end is being sought.
    bool logs = true;
    bool is_in_record = false;
    // In the token that ran out, from `waits_at`.
    waiting wait{};
    const char* waits_at = nullptr;

    [[nodiscard]] QUERN_INLINE bool is_starved() const { return this->has_run_out && !is_last; }

    QUERN_COLD std::nullptr_t starve(const char* at, waiting how = {}) {
        if (!this->has_run_out) {
            // What opens the token may itself be cut short.
            wait = this->end - at >= static_cast<std::ptrdiff_t>(how.skipped) ? how : waiting{};
            waits_at = wait.pass != nullptr ? at + how.skipped : at;
        }
        this->has_run_out = true;
        this->fail({.at = at, .resume = at});
        this->pending().is_fatal = true;
        return nullptr;
    }

    // Jumps to where a part had got to.
    template <class Part>
    [[nodiscard]] QUERN_INLINE std::size_t resume(const char*& at, std::size_t& count) {
        if (!logs || is_starved()) return replay_log::none;
        const std::size_t index = log.enter(&identity_of<Part>, this->offset_of(at));
        if (index != replay_log::none) {
            at = this->begin + log[index].reached;
            count = log[index].count;
        }
        return index;
    }

    template <class Part>
    QUERN_INLINE void reach(std::size_t index, const char* at, std::size_t count) {
        if (index == replay_log::none || is_starved()) return;
        log.reach(index, this->offset_of(at), count, !is_in_record && finds_any<records_query, Part>);
    }

    template <class Part>
    QUERN_INLINE void leave(std::size_t index) {
        if (index == replay_log::none || is_starved() || log.is_replaying()) return;
        if (is_in_record || !finds_any<records_query, Part>) log.leave(index);
    }
};

template <class Session, bool IsAtToken = false, bool IsInRecord = false>
struct stream_engine : basic_engine<Session, IsAtToken> {
    static constexpr bool trusts_facts = true;

    template <class Node>
    static constexpr bool takes_over = token_node<Node> || (!IsInRecord && Session::template is_record<Node>);

    template <class Node>
    QUERN_INLINE const char* match(const char* at, auto& sink) const {
        if constexpr (token_node<Node>) {
            at = this->template enter<Node>(at);
            if (at == nullptr) return nullptr;
            return this->session.logs ? logged_token<Node>(at, sink) : token<Node>(at, sink);
        } else {
            return record<Node>(at);
        }
    }

    // Every step starts here, so this is where the end of the input is met.
    template <class Skipper>
    QUERN_INLINE const char* skip_with(const char* at) const {
        if constexpr (!IsAtToken) {
            if constexpr (!std::is_void_v<Skipper>) {
                at = this->session.logs ? logged_skip<Skipper>(at) : Skipper::pass(scalar(), at);
            }
            if (at == this->session.end && !this->session.is_last) [[unlikely]] {
                return this->session.starve(at);
            }
        }
        return at;
    }

    [[nodiscard]] QUERN_INLINE stream_engine<Session, true, IsInRecord> at_token() const { return {{this->session}}; }
    [[nodiscard]] QUERN_INLINE stream_engine<Session, false, IsInRecord> before_token() const {
        return {{this->session}};
    }
    [[nodiscard]] QUERN_INLINE stream_engine<Session, false, IsInRecord> scalar() const { return {{this->session}}; }

private:
    template <class Node>
    QUERN_INLINE const char* token(const char* at, auto& sink) const {
        using scanner = typename Node::op::scanner_type;
        Session& running = this->session;
        const char* const next = Node::op::template match<Node>(at_token(), at, sink);
        const bool is_cut = next == nullptr && running.has_failed() && is_at_end(running.pending());
        if ((is_cut || may_change(scanner{}, at, next, running.end)) && !running.is_last) [[unlikely]] {
            return running.starve(at, how_to_wait(scanner{}));
        }
        return next;
    }

    [[nodiscard]] bool is_at_end(const fault& error) const {
        constexpr std::ptrdiff_t longest_character = 4;
        return error.resume == this->session.end ||
               (error.code == "encoding" && this->session.end - error.at < longest_character);
    }

    // A token whose value is dropped need not be read again.
    template <class Node, class Sink>
    QUERN_INLINE const char* logged_token(const char* at, Sink& sink) const {
        if constexpr (Sink::discards && !literal_scanner<typename Node::op::scanner_type>) {
            return remembered_token<Node>(at);
        } else {
            return token<Node>(at, sink);
        }
    }

    template <class Node>
    QUERN_NOINLINE const char* remembered_token(const char* at) const {
        discard_sink nowhere;
        std::size_t is_read = 0;
        const std::size_t index = this->session.template resume<Node>(at, is_read);
        if (is_read != 0) return at;
        at = token<Node>(at, nowhere);
        if (at != nullptr) this->session.template reach<Node>(index, at, 1);
        this->session.template leave<Node>(index);
        return at;
    }

    template <class Skipper>
    QUERN_NOINLINE const char* logged_skip(const char* at) const {
        using part = typename Skipper::grammar;
        Session& running = this->session;
        if (at == running.end || !simd::is_in<Skipper::skipped>(*at)) return at;
        std::size_t count = 0;
        const std::size_t index = running.template resume<part>(at, count);
        const char* const start = at;
        while (true) {
            at = simd::find_first<~Skipper::blanks>(at, running.end);
            if (at != start) running.template reach<part>(index, at, 0);
            if (at == running.end) return at;
            if (!simd::is_in<Skipper::comment_starts>(*at)) break;
            const char* const next = probe<part>(scalar(), at);
            if (running.has_failed()) return nullptr;
            if (next == nullptr || next == at) break;
            at = next;
        }
        running.template leave<part>(index);
        return at;
    }

    // A record that has not come whole is only followed, from where it had got to, and is built once it has ended.
    template <class Node>
    QUERN_NOINLINE const char* record(const char* at) const {
        enum stage : std::uint8_t { fresh, followed, delivered };
        Session& running = this->session;
        if (running.is_starved()) return nullptr;
        std::size_t known = fresh;
        const std::size_t index = running.template resume<Node>(at, known);
        if (known == delivered) return at;
        if (index == replay_log::none) return follow<Node>(at, false);
        if (known == followed) {
            follow<Node>(at, true);
            if (running.is_starved()) return nullptr;
            static_cast<void>(running.take_fault());
            running.log.forget_from(index + 1);
        }
        const char* const next = deliver<Node>(at);
        if (running.is_starved()) {
            static_cast<void>(running.take_fault());
            running.has_run_out = false;
            running.problems.rewind(running.log[index].problems);
            running.log.reach(index, running.offset_of(at), followed);
            return follow<Node>(at, true);
        }
        next != nullptr ? running.log.reach(index, running.offset_of(next), delivered) : running.log.forget_from(index);
        return next;
    }

    template <class Node>
    const char* follow(const char* at, bool logs) const {
        report& problems = this->session.problems;
        discard_sink nowhere;
        problems.silence(following, true);
        at = inside<Node>(at, nowhere, logs);
        problems.silence(following, false);
        return at;
    }

    template <class Node>
    const char* deliver(const char* at) const {
        using value_type = typename Node::op::record;
        const pool_marks<pools_of<Node>> before(this->session);
        value_type value{};
        slot_sink<value_type> slot{{}, value};
        at = inside<Node>(at, slot, false);
        if (at != nullptr && !this->session.is_starved()) this->session.take(std::as_const(value));
        before.rewind(this->session);
        return at;
    }

    template <class Node>
    const char* inside(const char* at, auto& sink, bool logs) const {
        Session& running = this->session;
        running.is_in_record = true;
        running.logs = logs;
        at = run<Node>(stream_engine<Session, IsAtToken, true>{{running}}, at, sink);
        running.is_in_record = false;
        running.logs = true;
        return at;
    }
};

}  // namespace quern::detail
