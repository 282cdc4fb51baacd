#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <ranges>
#include <string>
#include <string_view>

#include <quern/core/fixed_string.hpp>
#include <quern/core/printable.hpp>
#include <quern/core/utf8.hpp>
#include <quern/derive/number_text.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/simd/copy.hpp>

namespace quern {

/// Writes compact JSON, and puts in the commas. A byte that is not UTF-8 is written `\udcXX`, as Python's
/// surrogateescape does, so nothing is lost. Control characters are escaped, so the output is safe on a terminal.
///
///     out.begin_object().key("size").value(3).end_object();
class json_writer {
public:
    explicit json_writer(text_buffer& out) : out_(&out) {}

    QUERN_INLINE json_writer& begin_object() { return open('{'); }
    QUERN_INLINE json_writer& end_object() { return close('}'); }
    QUERN_INLINE json_writer& begin_array() { return open('['); }
    QUERN_INLINE json_writer& end_array() { return close(']'); }

    QUERN_INLINE json_writer& key(std::string_view name) {
        char* const end = write_string(name);
        *end = ':';
        return finish(end + 1, false);
    }

    /// The same for a name that is known now: `out.key<"size">()`.
    template <fixed_string Name>
    QUERN_INLINE json_writer& key() {
        constexpr std::string_view name = Name.view();
        if constexpr (byte_set(name).overlaps(notable)) {
            return key(name);
        } else {
            char* const first = start(name.size() + 3);
            *first = '"';
            std::memcpy(first + 1, name.data(), name.size());
            return finish(std::copy_n("\":", 2, first + 1 + name.size()), false);
        }
    }

    json_writer& value(std::nullptr_t) { return word("null"); }

    template <std::integral T>
    json_writer& value(T number) {
        if constexpr (std::same_as<T, bool>) {
            return number ? word("true") : word("false");
        } else {
            return finish(write_integer(start(longest_number_text), number));
        }
    }

    /// The fewest digits that read back as the same finite double, always with a point or an exponent.
    json_writer& value(double number) { return finish(write_real(start(longest_number_text), number)); }

    json_writer& value(std::string_view text) { return finish(write_string(text)); }

    /// An array.
    template <std::ranges::input_range Range>
        requires(!std::convertible_to<Range, std::string_view>)
    json_writer& value(const Range& elements) {
        begin_array();
        for (const auto& element : elements) value(element);
        return end_array();
    }

private:
    static constexpr byte_set notable = ascii::control | byte_set("\"\\") | byte_set::range(127, 255);

    // Room for a value, after its comma.
    QUERN_INLINE char* start(std::size_t room) {
        char* const first = out_->reserve(room + 1);
        *first = ',';
        return first + (needs_comma_ ? 1 : 0);
    }
    QUERN_INLINE json_writer& finish(const char* end, bool needs_comma = true) {
        out_->commit(end);
        needs_comma_ = needs_comma;
        return *this;
    }

    QUERN_INLINE json_writer& word(std::string_view text) {
        return finish(std::copy(text.begin(), text.end(), start(text.size())));
    }
    QUERN_INLINE json_writer& open(char bracket) {
        char* const first = start(1);
        *first = bracket;
        return finish(first + 1, false);
    }
    QUERN_INLINE json_writer& close(char bracket) {
        out_->append(bracket);
        needs_comma_ = true;
        return *this;
    }

    // Leaves room for one more byte.
    QUERN_INLINE char* write_string(std::string_view text) {
        char* end = start(text.size() + 3);
        *end++ = '"';
        const std::size_t plain = simd::copy_until<notable>(text, end);
        end = plain == text.size() ? end + plain : write_rest(end + plain, text.substr(plain));
        *end = '"';
        return end + 1;
    }

    QUERN_NOINLINE char* write_rest(char* end, std::string_view text) {
        while (!text.empty()) {
            out_->commit(end);
            text.remove_prefix(write_notable(text));
            end = out_->reserve(text.size() + 2);
            const std::size_t plain = simd::copy_until<notable>(text, end);
            end += plain;
            text.remove_prefix(plain);
        }
        return end;
    }

    // Writes the character that `text` starts with, and returns its length.
    std::size_t write_notable(std::string_view text) {
        constexpr std::string_view short_escapes = "\"\\\n\r\t";
        const std::size_t length = utf8::sequence_length(text.data(), text.data() + text.size());
        const std::string_view character = text.substr(0, length);
        if (length == 0) {
            write_unit(0xDC00U + static_cast<unsigned char>(text.front()));
            return 1;
        }
        if (const std::size_t index = short_escapes.find(text.front()); index != std::string_view::npos) {
            out_->append("\\");
            out_->append(std::string_view("\"\\nrt").substr(index, 1));
        } else if (detail::steers_terminal(character)) {
            write_unit(utf8::code_point(character));
        } else {
            out_->append(character);
        }
        return length;
    }

    void write_unit(char32_t unit) {
        std::string escape = "\\u";
        detail::append_hex(escape, static_cast<char>(unit >> 8U));
        detail::append_hex(escape, static_cast<char>(unit));
        out_->append(escape);
    }

    text_buffer* out_;
    bool needs_comma_ = false;
};

}  // namespace quern
