#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <quern/binary/quantity.hpp>

// A number about a member that comes later, which the writer only knows once it has written that member.
namespace quern::detail {

template <fixed_string Noun, class Binding>
struct forward_key {
    // Its address tells the writer's placeholders apart.
    static constexpr char identity = 0;
    // Where the number itself is, for a message.
    struct place {};
};

template <fixed_string Noun, class Binding, class Number>
struct forward_number_op : silent_op<forward_number_op<Noun, Binding, Number>> {
    using value_type = typename Number::value_type;
    static_assert(
        requires(char* at) { Number::store(at, 0); }, "quern: an offset or a size is a plain integer of a fixed width");
    static constexpr extent size = Number::size;
    using member = Binding;
    using key = forward_key<Noun, Binding>;
    using notes = mp::mp_list<key, typename key::place>;

    QUERN_INLINE static const char* read(auto engine, const char* at) {
        value_type number{};
        engine.session.template note<typename key::place>() = engine.session.offset_of(at);
        at = Number::read(engine, at, number);
        engine.session.template note<key>() = static_cast<std::uint64_t>(number);
        return at;
    }

    static bool put(auto packer) {
        packer.draft.expect(&key::identity, packer.record, [](char* at, std::size_t number) {
            Number::store(at, static_cast<value_type>(number));
            return std::in_range<value_type>(number);
        });
        return Number::put(packer, 0);
    }

    static std::string wording() {
        return Number::wording() + ": the " + std::string(Noun.view()) + " of " + std::string(member_name<Binding>);
    }
};

}  // namespace quern::detail
