#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <ranges>
#include <string_view>

#include <quern/core/fixed_string.hpp>
#include <quern/derive/internal/json_escapes.hpp>
#include <quern/derive/internal/text_cursor.hpp>
#include <quern/derive/number_text.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/simd/copy.hpp>

namespace quern {

template <std::constructible_from<text_buffer&> Out>
class basic_json_writer;

/// Writes compact JSON, and puts in the commas. A byte that is not UTF-8 is written `\udcXX`, as Python's
/// surrogateescape does, so nothing is lost. Control characters are escaped, so the output is safe on a terminal.
///
///     out.begin_object().key("size").value(3).end_object();
using json_writer = basic_json_writer<text_buffer&>;

/// The same calls, inside `json_writer::batch`.
using json_batch = basic_json_writer<detail::text_cursor>;

template <std::constructible_from<text_buffer&> Out>
class basic_json_writer {
public:
    QUERN_INLINE explicit basic_json_writer(text_buffer& out) : out_(out) {}

    QUERN_INLINE basic_json_writer& begin_object() { return open('{'); }
    QUERN_INLINE basic_json_writer& end_object() { return close('}'); }
    QUERN_INLINE basic_json_writer& begin_array() { return open('['); }
    QUERN_INLINE basic_json_writer& end_array() { return close(']'); }

    QUERN_INLINE basic_json_writer& key(std::string_view name) {
        char* const end = write_string(name);
        *end = ':';
        return finish(end + 1, false);
    }

    /// The same for a name that is known now: `out.key<"size">()`.
    template <fixed_string Name>
    QUERN_INLINE basic_json_writer& key() {
        constexpr std::string_view name = Name.view();
        if constexpr (byte_set(name).overlaps(detail::json_escapes::notable)) {
            return key(name);
        } else {
            char* const first = start(name.size() + 3);
            *first = '"';
            std::memcpy(first + 1, name.data(), name.size());
            return finish(std::copy_n("\":", 2, first + 1 + name.size()), false);
        }
    }

    QUERN_INLINE basic_json_writer& value(std::nullptr_t) { return word("null"); }

    template <std::integral T>
    QUERN_INLINE basic_json_writer& value(T number) {
        if constexpr (std::same_as<T, bool>) {
            return number ? word("true") : word("false");
        } else {
            return finish(write_integer(start(longest_number_text), number));
        }
    }

    /// The fewest digits that read back as the same finite double, always with a point or an exponent.
    QUERN_INLINE basic_json_writer& value(double number) {
        return finish(write_real(start(longest_number_text), number));
    }

    QUERN_INLINE basic_json_writer& value(std::string_view text) { return finish(write_string(text)); }

    /// An array.
    template <std::ranges::input_range Range>
        requires(!std::convertible_to<Range, std::string_view>)
    basic_json_writer& value(const Range& elements) {
        begin_array();
        for (const auto& element : elements) value(element);
        return end_array();
    }

    /// Calls `write` with a faster writer that goes on from this one. Nothing else may write meanwhile.
    template <std::invocable<json_batch&> Write>
    QUERN_INLINE basic_json_writer& batch(Write write) {
        json_batch inner(static_cast<text_buffer&>(out_));
        inner.needs_comma_ = needs_comma_;
        write(inner);
        needs_comma_ = inner.needs_comma_;
        return *this;
    }

private:
    friend json_writer;

    // Room for a value, after its comma.
    QUERN_INLINE char* start(std::size_t room) {
        char* const first = out_.reserve(room + 1);
        *first = ',';
        return first + (needs_comma_ ? 1 : 0);
    }
    QUERN_INLINE basic_json_writer& finish(char* end, bool needs_comma = true) {
        out_.commit(end);
        needs_comma_ = needs_comma;
        return *this;
    }

    QUERN_INLINE basic_json_writer& word(std::string_view text) {
        return finish(std::copy(text.begin(), text.end(), start(text.size())));
    }
    QUERN_INLINE basic_json_writer& open(char bracket) {
        char* const first = start(1);
        *first = bracket;
        return finish(first + 1, false);
    }
    QUERN_INLINE basic_json_writer& close(char bracket) {
        char* const first = out_.reserve(1);
        *first = bracket;
        return finish(first + 1);
    }

    // Leaves room for one more byte.
    QUERN_INLINE char* write_string(std::string_view text) {
        char* end = start(text.size() + 3);
        *end++ = '"';
        const std::size_t plain = simd::copy_until<detail::json_escapes::notable>(text, end);
        end += plain;
        if (plain != text.size()) [[unlikely]] {
            out_.commit(end);
            detail::json_escapes::append_rest(static_cast<text_buffer&>(out_), text.substr(plain));
            end = out_.reserve(2);
        }
        *end = '"';
        return end + 1;
    }

    Out out_;
    bool needs_comma_ = false;
};

}  // namespace quern
