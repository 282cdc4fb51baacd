#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>

#include <quern/binary/quantity.hpp>

// Integers that may take only some values. The generator knows which, as it cannot for a `check`.
namespace quern {
namespace detail {

// `Op` says what it `accepts`, and `allowed` says so in words.
template <class Op, class Number, class Value = typename Number::value_type>
struct constrained_op : using_scalar<Number, scalar_op<Op, Value>> {
    using stored_type = typename Number::value_type;
    static constexpr extent size = Number::size;
    static constexpr bool checks = true;

    template <class Engine>
    QUERN_INLINE static const char* read(Engine engine, const char* at, Value& value) {
        stored_type stored{};
        const char* const next = Number::read(engine, at, stored);
        if constexpr (!Engine::session_type::is_trusted) {
            if (next != nullptr && !Op::accepts(engine.session, stored)) [[unlikely]] {
                fail(engine.session, at, stored);
                return nullptr;
            }
        }
        value = static_cast<Value>(stored);
        return next;
    }

    // Reading back finds a value that is not allowed.
    QUERN_INLINE static bool put(auto packer, Value value) {
        return Number::put(packer, static_cast<stored_type>(value));
    }

private:
    QUERN_COLD static void fail(auto& session, const char* at, stored_type found) {
        session.fail(at, "out-of-range", "expected " + Op::allowed(session) + ", found " + std::to_string(found));
    }
};

template <class Lowest, class Highest, class Number>
struct between_op : constrained_op<between_op<Lowest, Highest, Number>, Number> {
    using value_type = typename Number::value_type;
    static_assert(std::in_range<value_type>(Lowest::value), "quern: this bound does not fit in its number");
    static constexpr auto lowest = static_cast<value_type>(Lowest::value);
    static constexpr value_type largest = std::numeric_limits<value_type>::max();
    static constexpr value_type highest =
        std::cmp_less(Highest::value, largest) ? static_cast<value_type>(Highest::value) : largest;

    QUERN_INLINE static bool accepts(auto& /*session*/, value_type value) {
        return std::cmp_greater_equal(value, lowest) && std::cmp_less_equal(value, highest);
    }
    static std::string allowed(auto&... /*session*/) {
        return std::to_string(lowest) + (lowest == highest    ? ""
                                         : highest == largest ? " or more"
                                                              : " to " + std::to_string(highest));
    }

    static constexpr value_type usual() { return lowest; }
    static value_type sample(auto engine) {
        const std::uint64_t spread = static_cast<std::uint64_t>(highest) - static_cast<std::uint64_t>(lowest);
        return static_cast<value_type>(static_cast<std::uint64_t>(lowest) +
                                       engine.session.random.below(std::min<std::uint64_t>(spread, 99) + 1));
    }
    static std::uint64_t most(auto /*engine*/) { return static_cast<std::uint64_t>(highest); }
    static std::string wording() { return Number::wording() + " (" + allowed() + ")"; }
};

template <class Values, class Number>
struct enum_op;

template <class Enum, Enum... Values, class Number>
struct enum_op<mp::mp_list<std::integral_constant<Enum, Values>...>, Number>
    : constrained_op<enum_op<mp::mp_list<std::integral_constant<Enum, Values>...>, Number>, Number, Enum> {
    using stored_type = typename Number::value_type;
    static_assert(((static_cast<Enum>(static_cast<stored_type>(Values)) == Values) && ...),
                  "quern: this enumerator does not fit in its number");
    static constexpr std::array values = {Values...};

    QUERN_INLINE static bool accepts(auto& /*session*/, stored_type value) {
        return ((value == static_cast<stored_type>(Values)) || ...);
    }
    static std::string allowed(auto&... /*session*/) {
        return one_of_these(std::array{std::to_string(static_cast<stored_type>(Values))...});
    }

    static constexpr Enum usual() { return values.front(); }
    static Enum sample(auto engine) { return engine.session.random.pick(values); }
    static std::string wording() { return Number::wording() + " (" + allowed() + ")"; }
};

template <class Binding, class Lowest, class Number>
struct index_op : constrained_op<index_op<Binding, Lowest, Number>, Number> {
    using value_type = typename Number::value_type;
    using notes = mp::mp_push_back<typename Number::notes, count_key<Binding>>;
    static constexpr std::int64_t lowest = Lowest::value;

    QUERN_INLINE static std::uint64_t choices(auto& session) {
        return session.template note<count_key<Binding>>() - static_cast<std::uint64_t>(lowest);
    }
    QUERN_INLINE static bool accepts(auto& session, value_type value) {
        return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(lowest) < choices(session);
    }
    static std::string allowed(auto& session) {
        return meaning() + ", which has " + counted(session.template note<count_key<Binding>>(), "item");
    }

    static value_type sample(auto engine) {
        const std::uint64_t count = std::min<std::uint64_t>(choices(engine.session), 100);
        if (count == 0) engine.session.give_up();
        return static_cast<value_type>(lowest +
                                       static_cast<std::int64_t>(engine.session.random.below(count + (count == 0))));
    }
    static std::string wording() { return Number::wording() + ": " + meaning(); }

private:
    static std::string meaning() {
        return (lowest == 0 ? "" : "-1 or ") + ("an index into " + std::string(member_name<Binding>));
    }
};

}  // namespace detail

namespace binary {

/// An integer from `Lowest` to `Highest`: `between<1, 12>[u8]`.
template <std::integral auto Lowest, std::integral auto Highest>
    requires(std::cmp_less_equal(Lowest, Highest))
inline constexpr detail::scalar_maker<detail::between_op, std::integral_constant<decltype(Lowest), Lowest>,
                                      std::integral_constant<decltype(Highest), Highest>>
    between{};

template <std::integral auto Lowest>
inline constexpr auto at_least = between<Lowest, UINT64_MAX>;

template <std::integral auto Value>
inline constexpr auto exactly = between<Value, Value>;

/// One of these enumerators: `enum_of<colour::red, colour::green>[u8]`.
template <auto First, decltype(First)... Others>
    requires std::is_enum_v<decltype(First)>
inline constexpr detail::scalar_maker<detail::enum_op,
                                      detail::mp::mp_list_c<std::remove_const_t<decltype(First)>, First, Others...>>
    enum_of{};

/// An index into an `array` whose count has been read, though it may not have ended:
/// `index_into<&mesh::points>[u16le]`. With a `Lowest` of -1, that value may stand for none.
template <auto Member, int Lowest = 0>
    requires(std::is_member_object_pointer_v<decltype(Member)> && (Lowest == 0 || Lowest == -1))
inline constexpr detail::scalar_maker<detail::index_op, detail::binding<Member>, detail::mp::mp_int<Lowest>>
    index_into{};

}  // namespace binary
}  // namespace quern
