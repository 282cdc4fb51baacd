#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <quern/derive/json_writer.hpp>
#include <quern/derive/members.hpp>
#include <quern/io/decoder.hpp>
#include <quern/parse.hpp>
#include <quern/simd/decimal.hpp>
#include <quern/text/internal/member_name.hpp>
#include <quern/tree/dump.hpp>

namespace quern {
namespace detail {

template <class Spec>
class dumper {
public:
    explicit dumper(json_writer& out) : out_(&out) {
        if constexpr (requires { Spec::encoding; }) decoder_.emplace(Spec::encoding);
    }

    template <class T>
    void add(const T& value) {
        if constexpr (std::convertible_to<T, std::string_view> && !std::is_null_pointer_v<T>) {
            add_text(value);
        } else if constexpr (std::same_as<T, escaped_text>) {
            add_text(value.decoded());
        } else if constexpr (std::same_as<T, char>) {
            add_text({&value, 1});
        } else if constexpr (std::floating_point<T>) {
            add_real(value);
        } else if constexpr (std::integral<T>) {
            out_->value(value);
        } else if constexpr (std::is_enum_v<T>) {
            out_->value(+std::to_underlying(value));
        } else if constexpr (std::same_as<T, place>) {
            out_->begin_object().key("offset").value(value.offset).key("size").value(value.size).end_object();
        } else if constexpr (optional_type<T>) {
            value ? add(*value) : add(nullptr);
        } else if constexpr (variant_type<T>) {
            std::visit([&](const auto& held) { add(held); }, value);
        } else if constexpr (requires { dump(*out_, value); }) {
            dump(*out_, value);
        } else if constexpr (std::ranges::range<T>) {
            add_range(value);
        } else if constexpr (record_in<T, Spec>) {
            add_members(value, members_of<Spec, T>{});
        } else {
            static_assert(std::is_empty_v<T> || std::is_null_pointer_v<T>,
                          "quern: a type that no rule binds by fields needs a dump(quern::json_writer&, value)");
            out_->value(nullptr);
        }
    }

private:
    void add_text(std::string_view text) {
        const bool is_as_stored = !decoder_ || decoder_->would_keep(text);
        is_as_stored ? out_->value(text) : out_->value(std::string_view(decoder_->to_utf8(text)));
    }

    void add_real(double number) {
        if (simd::is_finite(number)) {
            out_->value(number);
        } else {
            add_text(number > 0 ? "Infinity" : number < 0 ? "-Infinity" : "NaN");
        }
    }

    template <class Range>
    void add_range(const Range& elements) {
        if constexpr (std::same_as<std::ranges::range_value_t<Range>, std::byte>) {
            std::string digits;
            for (const std::byte one : elements) append_hex(digits, static_cast<char>(one));
            out_->value(std::string_view(digits));
        } else {
            out_->begin_array();
            for (const auto& element : elements) add(element);
            out_->end_array();
        }
    }

    template <class... Members>
    void add_members([[maybe_unused]] const auto& record, mp::mp_list<Members...> /*members*/) {
        out_->begin_object();
        ((out_->key<member_naming<Members>::name>(), add(Members::in(record))), ...);
        out_->end_object();
    }

    json_writer* out_;
    std::optional<io::decoder> decoder_;
};

}  // namespace detail

/// A document as JSON. A record is an object of the members that its rule binds, unless it is a range or has a
/// `dump(json_writer&, record)` of its own. Text is converted from the spec's `encoding`, if it names one.
///
///     quern::dump_as<quern::caos::syntax>(json, *table);
template <spec Spec>
void dump_as(json_writer& out, const document_of<Spec>& document) {
    detail::dumper<Spec>(out).add(document);
}

}  // namespace quern
