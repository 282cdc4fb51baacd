#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <quern/binary/internal/engine.hpp>
#include <quern/binary/quantity.hpp>

namespace quern {
namespace detail {

struct jumps_query {
    template <class Node>
    static constexpr bool enters = !requires { Node::op::is_region; };
    template <class Node>
    using jumps = mp::mp_bool<Node::op::jumps>;
    template <class Node>
    using found = found_if<mp::mp_valid<jumps, Node>::value, void>;
};

// Reads all of some bytes. With offsets, there is no telling which of them should be left over.
template <class Node, class Engine>
QUERN_INLINE const char* read_region(Engine engine, std::string_view bytes, auto& sink) {
    engine.end = bytes.data() + bytes.size();
    const region outer = std::exchange(engine.session.current, {bytes.data(), engine.end});
    const char* const stop = engine.template read<Node>(bytes.data(), sink);
    engine.session.current = outer;
    if (finds_any<jumps_query, Node> || stop == nullptr || stop == engine.end) return stop;
    return engine.session.fail_trailing(stop, engine.end);
}

template <class Length>
struct sized_op : using_scalar<Length> {
    static constexpr bool is_region = true;

    template <class Node>
    static constexpr facts describe(facts subject) {
        if (Length::size.least != 0) subject.left_calls = 0;
        return binary_op::consuming(Length::size.least != 0 || subject.empty == emptiness::never, subject);
    }
    template <class Node>
    static constexpr extent measure() {
        return extent_with<Length>(extent::of(1)) + extent::unknown();
    }

    template <class Node>
    QUERN_INLINE static const char* match(auto engine, const char* at, auto& sink) {
        std::size_t length = 0;
        at = read_quantity<Length, 1>(engine, at, "length", length);
        return at != nullptr && read_region<subject_of<Node>>(engine, {at, length}, sink) != nullptr ? at + length
                                                                                                     : nullptr;
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        std::string bytes;
        return packer.template pack_region<subject_of<Node>>(source, bytes) &&
               put_quantity<Length>(packer, bytes.size()) && packer.append(bytes);
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return invent_enclosed<Node>(engine, at, sink);
    }

    static std::string wording() { return "a part, " + quantity_wording<Length>("length") + ", that holds"; }
};

}  // namespace detail

namespace binary {

/// Its subject in exactly as many bytes as a quantity says: `sized(u32be)[*chunk]`. Inside, that is the whole input.
template <detail::integer_scalar Length>
constexpr detail::directive_maker<detail::sized_op<Length>> sized(detail::leaf<Length> /*length*/) {
    static_assert(!std::is_same_v<Length, detail::announced_op>,
                  "quern: for a size that is stored elsewhere, use size_of<> and with_size<>");
    return {};
}

}  // namespace binary
}  // namespace quern
