#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <quern/binary/internal/op.hpp>
#include <quern/compile/session.hpp>

namespace quern::detail {

// One step of a path such as `groups[3].name`. With no name, it is an index. A pointer keeps it to two registers.
struct path_step {
    const std::string_view* name = nullptr;
    std::size_t index = 0;

    QUERN_COLD void prefix(std::string& path) const {
        if (!path.empty() && path.front() != '[') path.insert(0, 1, '.');
        path.insert(0, name == nullptr ? "[" + std::to_string(index) + "]" : std::string(*name));
    }
};

// The bytes that offsets count in: the input, a sized part of it, or inflated data.
struct region {
    const char* start;
    const char* end;
    // How much more may be read through offsets, which could otherwise point at the same bytes without end.
    std::size_t allowance = 16 * static_cast<std::size_t>(end - start) + 65536;
};

struct notes_query : whole_tree_query {
    template <class Node>
    using of = typename Node::op::notes;
    template <class Node>
    using found = mp::mp_unique<mp::mp_eval_or<mp::mp_list<>, of, Node>>;
};

// One running parse of a layout. A path costs nothing until there is a problem: it is put together on the way out.
template <class Root, class State, class Handler = const no_handler>
class layout_session : public session<Root, State, Handler, false> {
    using note_keys = gather<notes_query, Root>;

public:
    static constexpr bool invents = false;
    static constexpr bool is_trusted = false;

    layout_session(std::string_view bytes, const limits& bounds, report& problems, arena& memory, State& state,
                   Handler& handler = nobody)
        : layout_session::session(bytes, bounds, problems, memory, state, nullptr, handler) {}

    region current{this->begin, this->end};
    // The word that bit fields are taken from.
    std::uint64_t word = 0;
    std::size_t inflated_bytes = 0;
    std::array<std::uint64_t, mp::mp_size<note_keys>::value> notes{};

    template <class Key>
    static constexpr bool keeps_note = mp::mp_contains<note_keys, Key>::value;
    template <class Key>
    [[nodiscard]] QUERN_INLINE std::uint64_t& note() {
        return notes[mp::mp_find<note_keys, Key>::value];
    }

    QUERN_COLD std::nullptr_t fail_short(const char* at, const char* end, std::size_t wanted) {
        return this->fail(
            at, "truncated",
            "the data ends after " + std::to_string(end - at) + " of this field's " + counted(wanted, "byte"));
    }

    QUERN_COLD std::nullptr_t fail_trailing(const char* at, const char* end) {
        return this->fail(
            at, "trailing-bytes",
            "expected the end of the data, found " + counted(static_cast<std::size_t>(end - at), "more byte"));
    }

    // For what was read through an offset, up to `stop` or else to the failure. False if the parse has failed.
    QUERN_INLINE bool charge(const char* start, const char* stop) {
        const char* const reached = stop != nullptr ? stop : inflated_offset_ ? current.end : this->pending().at;
        const std::size_t length = reached < start ? 0 : static_cast<std::size_t>(reached - start);
        if (length > current.allowance) [[unlikely]] {
            this->fail_limit(start, "offsets point at the same bytes more than the limit of 16 times over");
            return false;
        }
        current.allowance -= length;
        return stop != nullptr;
    }

    QUERN_COLD void name_failure(path_step step) { step.prefix(failure_path_); }

    // Call before the offsets of inflated data stop counting.
    QUERN_COLD void pin_failure_in_inflated_data() {
        if (!inflated_offset_) inflated_offset_ = this->offset_of(this->pending().at);
    }

    // Not cold: a parse goes on after a warning, and GCC would then take the whole loop for cold.
    QUERN_NOINLINE void report_failure(severity level) {
        fault& error = this->pending();
        this->problems.add(level, [&] {
            return diagnostic{.code = std::move(error.code),
                              .message = std::move(error.message),
                              .offset = inflated_offset_ ? *inflated_offset_ : this->offset_of(error.at),
                              .path = failure_path_,
                              .is_in_inflated_data = inflated_offset_.has_value()};
        });
        forget_failure();
    }

    void forget_failure() {
        static_cast<void>(this->take_fault());
        failure_path_.clear();
        inflated_offset_.reset();
    }

private:
    std::string failure_path_;
    std::optional<std::size_t> inflated_offset_;
};

}  // namespace quern::detail
