#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include <quern/core/byte_set.hpp>
#include <quern/text/internal/parse_state.hpp>
#include <quern/text/internal/parser.hpp>

namespace quern {

/// What a scanner sees of the parse.
class scan_context {
public:
    explicit scan_context(detail::parse_state& state) : state_(&state) {}

    /// One past the last byte that may be read.
    [[nodiscard]] const char* end() const { return state_->end; }
    /// Raises an error, which no alternative undoes. Return the result from `scan`.
    [[nodiscard]] std::nullptr_t fail(const char* at, std::string_view code, std::string_view message) const {
        return state_->fail(at, code, message);
    }
    /// Raises an error for a token that opens at `at` and runs to the end of the input, leaving nothing to recover.
    [[nodiscard]] std::nullptr_t fail_unclosed(const char* at, std::string_view message) const {
        state_->fail(at, "unclosed", message);
        state_->pending().resume = state_->end;
        return nullptr;
    }

private:
    detail::parse_state* state_;
};

/// The `value_type` of a scanner that yields nothing.
struct no_value {};

/// Reads one kind of token. `scan` is called after the skipper, on a byte that is in `first`, and returns the
/// position after the token, or null for a mismatch. It consumes at least one byte.
///
///     struct percent_sign {
///         using value_type = quern::no_value;
///         static constexpr std::string_view name = "percent sign";
///         static constexpr quern::byte_set first{"%"};
///         static const char* scan(const char* at, quern::scan_context, value_type&) { return at + 1; }
///     };
template <class T>
concept scanner = std::default_initializable<typename T::value_type> &&
                  requires(const char* at, scan_context context, typename T::value_type& value) {
                      { T::name } -> std::convertible_to<std::string_view>;
                      { T::first } -> std::convertible_to<byte_set>;
                      { T::scan(at, context, value) } -> std::same_as<const char*>;
                  };

namespace detail {

template <class Scanner>
concept literal_scanner = Scanner::is_literal;

template <scanner Scanner>
struct token_op : basic_op {
    using scanner_type = Scanner;
    using value_type = typename Scanner::value_type;
    static constexpr bool has_value = !std::same_as<value_type, no_value>;

    template <class Node>
    using yields = found_if<has_value, value_type>;

    template <class Node>
    static constexpr facts describe() {
        facts token{.first = Scanner::first, .empty = emptiness::never, .can_mismatch = true, .weight = 1};
        return token.labelled({Scanner::name, literal_scanner<Scanner>}).yielding(has_value ? 1 : 0);
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        at = engine.template enter<Node>(at);
        if (at == nullptr) return nullptr;
        value_type value{};
        const char* const next = Scanner::scan(at, scan_context(engine.session), value);
        if (next == nullptr) {
            engine.session.missed_token(at, expectation_of<Node>);
            return nullptr;
        }
        if constexpr (has_value) sink.put(std::move(value));
        return next;
    }
};

template <class Node>
concept token_node = requires { typename Node::op::scanner_type; };

}  // namespace detail

/// The X3 parser for a scanner: `inline constexpr quern::terminal<percent_sign> percent;`
template <scanner Scanner>
using terminal = detail::leaf<detail::token_op<Scanner>>;

}  // namespace quern
