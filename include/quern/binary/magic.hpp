#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <quern/binary/internal/op.hpp>
#include <quern/text/internal/wording.hpp>

namespace quern {
namespace detail {

template <fixed_string Text>
struct magic_op : silent_op<magic_op<Text>> {
    static constexpr std::string_view literal = Text.view();
    static constexpr extent size = extent::of(literal.size());
    static constexpr bool checks = true;

    template <class Engine>
    QUERN_INLINE static const char* read(Engine engine, const char* at) {
        if constexpr (!Engine::session_type::is_trusted) {
            if (std::memcmp(at, literal.data(), literal.size()) != 0) return fail_short(engine, at);
        }
        return at + literal.size();
    }

    // A short file of another kind is that, rather than cut off.
    QUERN_COLD static std::nullptr_t fail_short(auto engine, const char* at) {
        const std::string_view found(at, std::min(engine.left(at), literal.size()));
        if (literal.starts_with(found)) return engine.session.fail_short(at, engine.end, literal.size());
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(found, literal).in1 - found.begin());
        constexpr std::size_t shown = 32;
        const std::size_t from = same < shown ? 0 : same;
        return engine.session.fail(
            at + from, "bad-magic",
            "expected " + in_quotes(literal.substr(from, shown)) + ", found " + in_quotes(found.substr(from, shown)));
    }

    static bool put(auto packer) { return packer.append(literal); }
    static std::string wording() { return in_quotes(literal); }
};

template <std::size_t Bytes>
struct padding_op : silent_op<padding_op<Bytes>> {
    static constexpr extent size = extent::of(Bytes);

    QUERN_INLINE static const char* read(auto /*engine*/, const char* at) { return at + Bytes; }
    static bool put(auto packer) { return packer.append_zeros(Bytes); }
    static std::string wording() { return "padding"; }
};

}  // namespace detail

namespace binary {

/// Exactly these bytes: `magic<"\x89PNG">`.
template <fixed_string Text>
    requires(!Text.view().empty())
inline constexpr detail::leaf<detail::magic_op<Text>> magic{};

/// Bytes that mean nothing. They may hold anything, and are written as zeros.
template <std::size_t Bytes>
    requires(Bytes > 0)
inline constexpr detail::leaf<detail::padding_op<Bytes>> padding{};

}  // namespace binary
}  // namespace quern
