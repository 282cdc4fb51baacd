#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <ranges>
#include <string>
#include <type_traits>

#include <quern/binary/internal/op.hpp>
#include <quern/binary/internal/session.hpp>
#include <quern/core/compile_error.hpp>
#include <quern/text/internal/member_name.hpp>

// A quantity tells a length or a count. Any integer descriptor is one, as a prefix; these take no bytes of their own.
namespace quern {
namespace detail {

template <class Binding>
struct count_key {};

// Its value is settled without reading, by `Op::value_for` an engine or a packer.
template <class Op>
struct implied_op : scalar_op<Op, std::int64_t> {
    static constexpr extent size{};

    QUERN_INLINE static const char* read(auto engine, const char* at, std::int64_t& value) {
        value = Op::value_for(engine);
        return at;
    }
    static bool put(auto packer, std::int64_t value) {
        const std::int64_t wanted = Op::value_for(packer);
        return value == wanted ||
               packer.refuse("the layout wants " + std::to_string(wanted) + " here, not " + std::to_string(value));
    }
    static std::int64_t sample(auto engine) { return Op::value_for(engine); }
};

template <std::uint32_t Count>
struct fixed_op : implied_op<fixed_op<Count>> {
    static constexpr std::size_t constant = Count;
    static constexpr std::int64_t value_for(auto /*engine*/) { return Count; }
    static std::string wording() { return std::to_string(Count); }
};

template <auto Function>
constexpr auto of_record(auto engine) {
    static_assert(!std::is_void_v<std::remove_pointer_t<decltype(engine.record)>>,
                  "quern: from<> and only_if<> belong in a rule<name, type> that has fields");
    return std::invoke(Function, *engine.record);
}

template <auto Function>
std::string function_wording() {
    if constexpr (std::is_member_object_pointer_v<decltype(Function)>) {
        return std::string(member_name<binding<Function>>);
    } else {
        return "earlier fields";
    }
}

template <auto Function>
struct from_op : implied_op<from_op<Function>> {
    static constexpr bool uses_record = true;
    QUERN_INLINE static std::int64_t value_for(auto engine) {
        return static_cast<std::int64_t>(of_record<Function>(engine));
    }
    static std::string wording() { return "given by " + function_wording<Function>(); }
};

struct rest_op : scalar_op<rest_op, std::uint64_t> {
    static constexpr extent size{};

    QUERN_INLINE static const char* read(auto engine, const char* at, std::uint64_t& value) {
        value = engine.left(at);
        return at;
    }
    static bool put(auto /*packer*/, std::uint64_t /*value*/) { return true; }
    static std::uint64_t most(auto /*engine*/) { return UINT32_MAX; }
    static std::string wording() { return "to the end"; }
};

template <class Member>
struct unannounced_count_for {
    static_assert(is_free_of_mistakes<Member>,
                  "quern: nothing announces this count; put a count_of<> for its member before it");
};

struct announced_op : scalar_op<announced_op, std::uint64_t> {
    static constexpr extent size{};

    template <class Engine>
    QUERN_INLINE static const char* read(Engine engine, const char* at, std::uint64_t& value) {
        value = most(engine);
        return at;
    }
    static bool put(auto /*packer*/, std::uint64_t /*value*/) { return true; }

    template <class Engine>
    QUERN_INLINE static std::uint64_t most(Engine engine) {
        if constexpr (!Engine::session_type::template keeps_note<count_key<typename Engine::member>>)
            raise_mistake<unannounced_count_for<typename Engine::member>>();
        return engine.session.template note<count_key<typename Engine::member>>();
    }
    static std::string wording() { return "given above"; }
};

template <class Quantity>
std::size_t invent_quantity(auto engine, std::size_t bytes_each, std::uint64_t longest = UINT32_MAX) {
    if constexpr (requires { Quantity::most(engine); }) {
        const std::size_t least = engine.session.afford(
            static_cast<std::uint64_t>(std::max<std::int64_t>(static_cast<std::int64_t>(Quantity::usual()), 0)),
            bytes_each);
        return least + engine.session.wish(std::min(Quantity::most(engine) - least, longest), bytes_each);
    } else {
        return engine.session.afford(static_cast<std::uint64_t>(Quantity::sample(engine)), bytes_each);
    }
}

// For a node whose own extent leaves out that of its subject.
template <class Node>
const char* invent_enclosed(auto engine, const char* at, auto& sink) {
    engine.session.spend(extent_of<subject_of<Node>>.least);
    return run<subject_of<Node>>(engine, at, sink);
}

template <class Quantity>
QUERN_INLINE bool put_quantity(auto packer, std::size_t count) {
    const auto stored = static_cast<typename Quantity::value_type>(count);
    if (static_cast<std::size_t>(stored) == count) return Quantity::put(packer, stored);
    return packer.refuse(std::to_string(count) + " does not fit in " + Quantity::wording());
}

QUERN_COLD inline std::nullptr_t fail_quantity(parse_state& state, const char* at, std::string_view noun,
                                               std::uint64_t count, std::size_t left) {
    const std::string start = "the " + std::string(noun) + " " + std::to_string(static_cast<std::int64_t>(count));
    if (static_cast<std::int64_t>(count) < 0) return state.fail(at, "out-of-range", start + " is out of range");
    return state.fail(at, "truncated", start + " needs more than the " + counted(left, "byte") + " left");
}

// Reads a quantity of things that take `Each` bytes or more, and holds it to the bytes that are left.
template <class Quantity, std::size_t Each>
QUERN_INLINE const char* read_quantity(auto engine, const char* at, std::string_view noun, std::size_t& count) {
    typename Quantity::value_type stored{};
    const char* const next = Quantity::read(engine, at, stored);
    if (next == nullptr) return nullptr;
    const auto wide = static_cast<std::uint64_t>(stored);  // NOLINT(*-signed-char-misuse): a negative one is refused.
    if constexpr (!requires { Quantity::constant; }) {
        if (wide > engine.left(next) / Each) [[unlikely]] {
            return fail_quantity(engine.session, at, noun, wide, engine.left(next));
        }
    }
    count = static_cast<std::size_t>(wide);
    return next;
}

// Of a quantity and that many things.
template <class Quantity>
constexpr extent extent_with(extent each) {
    if constexpr (requires { Quantity::constant; }) {
        return Quantity::constant * each;
    } else {
        return Quantity::size + extent::unknown();
    }
}

template <class Quantity>
std::string quantity_wording(const std::string& noun) {
    return noun + " " + Quantity::wording() + (Quantity::size.least == 0 ? "" : " first");
}

// What an op needs because its quantity does.
template <class Quantity, class Base = binary_op>
struct using_scalar : Base {
    static constexpr bool uses_record = Quantity::uses_record;
    static constexpr bool checks = Quantity::checks;
    using notes = typename Quantity::notes;
};

template <class Binding, class Number>
struct count_of_op : silent_op<count_of_op<Binding, Number>> {
    using member = Binding;
    static constexpr extent size = Number::size;
    using notes = mp::mp_push_back<typename Number::notes, count_key<Binding>>;

    QUERN_INLINE static const char* read(auto engine, const char* at) {
        typename Number::value_type count{};
        at = Number::read(engine, at, count);
        engine.session.template note<count_key<Binding>>() = static_cast<std::uint64_t>(count);
        return at;
    }

    static bool put(auto packer) {
        const auto& counted = Binding::in(*packer.record);
        if constexpr (std::ranges::sized_range<decltype(counted)>) {
            return put_quantity<Number>(packer, std::ranges::size(counted));
        } else {
            return put_quantity<Number>(packer, counted ? std::ranges::size(*counted) : 0);
        }
    }

    // The member picks its own size, within what this can say.
    template <class Node>
    static const char* invent(auto engine, const char* at, auto& /*sink*/) {
        engine.session.template note<count_key<Binding>>() = Number::most(engine);
        return at;
    }

    static std::string wording() { return Number::wording() + ": the size of " + std::string(member_name<Binding>); }
};

}  // namespace detail

namespace binary {

/// This many: `text(fixed<4>)`.
template <std::uint32_t Count>
inline constexpr detail::leaf<detail::fixed_op<Count>> fixed{};

/// All the bytes that are left: `bytes(rest)`.
inline constexpr detail::leaf<detail::rest_op> rest{};

/// What a member, or a function of the record, gives: `array(from<&image::height>)[row]`. It sees the members that
/// have been read, other than lists and containers. The writer refuses a document that disagrees with it.
template <auto Function>
inline constexpr detail::leaf<detail::from_op<Function>> from{};

/// The count or length of a member that comes later. It is not in the document, and the writer computes it.
///
///     count_of<&table::rows>[u16le] >> padding<2> >> field<&table::rows>[array(announced)[row]]
template <auto Member>
    requires std::is_member_object_pointer_v<decltype(Member)>
inline constexpr detail::scalar_maker<detail::count_of_op, detail::binding<Member>> count_of{};

/// What the `count_of` this field has read.
inline constexpr detail::leaf<detail::announced_op> announced{};

}  // namespace binary
}  // namespace quern
