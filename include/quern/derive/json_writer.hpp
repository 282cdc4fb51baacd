#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>

#include <quern/core/printable.hpp>
#include <quern/core/utf8.hpp>
#include <quern/derive/number_text.hpp>
#include <quern/derive/text_buffer.hpp>
#include <quern/simd/byte_class.hpp>

namespace quern {

/// Writes compact JSON, and puts in the commas. A byte that is not UTF-8 is written `\udcXX`, as Python's
/// surrogateescape does, so nothing is lost. Control characters are escaped, so the output is safe on a terminal.
///
///     out.begin_object().key("size").value(3).end_object();
class json_writer {
public:
    explicit json_writer(text_buffer& out) : out_(&out) {}

    json_writer& begin_object() { return open("{"); }
    json_writer& end_object() { return close("}"); }
    json_writer& begin_array() { return open("["); }
    json_writer& end_array() { return close("]"); }

    json_writer& key(std::string_view name) {
        value(name);
        out_->append(":");
        needs_comma_ = false;
        return *this;
    }

    json_writer& value(std::nullptr_t) { return atom("null"); }

    template <std::integral T>
    json_writer& value(T number) {
        if constexpr (std::same_as<T, bool>) {
            return atom(number ? "true" : "false");
        } else {
            atom("");
            out_->commit(write_integer(out_->reserve(longest_number_text), number));
            return *this;
        }
    }

    /// The shortest digits that read back as the same finite double, always with a point or an exponent.
    json_writer& value(double number) {
        atom("");
        out_->commit(write_real(out_->reserve(longest_number_text), number));
        return *this;
    }

    json_writer& value(std::string_view text) {
        constexpr byte_set notable = ascii::control | byte_set("\"\\") | byte_set::range(127, 255);
        atom("\"");
        while (true) {
            const char* const stop = simd::find_first<notable>(text.data(), text.data() + text.size());
            out_->append({text.data(), stop});
            text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
            if (text.empty()) break;
            text.remove_prefix(write_notable(text));
        }
        out_->append("\"");
        return *this;
    }

    /// An array.
    template <std::ranges::input_range Range>
        requires(!std::convertible_to<Range, std::string_view>)
    json_writer& value(const Range& elements) {
        begin_array();
        for (const auto& element : elements) value(element);
        return end_array();
    }

private:
    json_writer& atom(std::string_view text) {
        if (needs_comma_) out_->append(",");
        out_->append(text);
        needs_comma_ = true;
        return *this;
    }

    json_writer& open(std::string_view bracket) {
        atom(bracket).needs_comma_ = false;
        return *this;
    }

    json_writer& close(std::string_view bracket) {
        needs_comma_ = false;
        return atom(bracket);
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
