#pragma once

#include <concepts>
#include <string_view>

#include <quern/text/internal/parser.hpp>

// Hints for the writer and the generator. Parsing does not see them.
namespace quern {
namespace detail {

struct layout_op : basic_op {
    static constexpr in_runs fuses = in_runs::always;
};

struct new_line_op : layout_op {};
struct attached_op : layout_op {};
struct indented_op : layout_op {};

template <auto Predicate>
struct end_line_if_op : layout_op {
    static bool ends_line(std::string_view written) {
        constexpr auto predicate = Predicate;
        return predicate(written);
    }
};

}  // namespace detail

inline namespace dsl {

/// Its subject starts a line, if the skipper there passes line breaks.
inline constexpr detail::directive_maker<detail::new_line_op> new_line{};

/// No space is written before its subject: `attached[","_t]`.
inline constexpr detail::directive_maker<detail::attached_op> attached{};

/// The lines that its subject starts are indented, and what follows them starts a line. If it writes nothing, its
/// neighbours touch.
inline constexpr detail::directive_maker<detail::indented_op> indented{};

/// The line ends after its subject if the function, given the text written for that, returns true.
template <std::predicate<std::string_view> auto Predicate>
inline constexpr detail::directive_maker<detail::end_line_if_op<Predicate>> end_line_if{};

}  // namespace dsl
}  // namespace quern
