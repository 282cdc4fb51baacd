#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include <quern/binary/internal/forward_number.hpp>

namespace quern {
namespace detail {

template <class Binding>
using size_key = forward_key<"size in bytes", Binding>;

template <class Binding, class Number>
using size_of_op = forward_number_op<"size in bytes", Binding, Number>;

template <class Binding>
struct with_size_op : binary_op {
    template <class Node>
    static constexpr facts describe(const facts& subject) {
        return consuming(subject.empty == emptiness::never, subject);
    }
    template <class Node>
    static constexpr extent measure() {
        return extent::unknown();
    }

    template <class Node, class Engine>
    QUERN_INLINE static const char* match(Engine engine, const char* at, auto& sink) {
        static_assert(Engine::session_type::template keeps_note<size_key<Binding>>,
                      "quern: nothing gives this size; put a size_of<> for its member before it");
        const std::uint64_t size = engine.session.template note<size_key<Binding>>();
        if (size > engine.left(at)) [[unlikely]] {
            fail_quantity(engine.session, at, "size", size, engine.left(at));
            engine.session.name_failure({&member_name<Binding>});
            return nullptr;
        }
        engine.end = at + size;
        const char* const stop = engine.template read<subject_of<Node>>(at, sink);
        return stop == nullptr || stop == engine.end ? stop : engine.session.fail_trailing(stop, engine.end);
    }

    template <class Node>
    static bool pack(auto packer, auto& source) {
        return packer.draft.write_measured(&size_key<Binding>::identity, packer.record,
                                           [&] { return packer.template pack<subject_of<Node>>(source); });
    }

    template <class Node>
    static const char* invent(auto engine, const char* at, auto& sink) {
        return invent_enclosed<Node>(engine, at, sink);
    }

    static std::string wording() { return "in the size of " + std::string(member_name<Binding>) + ":"; }
};

}  // namespace detail

namespace binary {

/// How many bytes a member that comes later takes. It is not in the document, and the writer computes it.
///
///     size_of<&song::notes>[u32le] >> padding<4> >> with_size<&song::notes>[field<&song::notes>[*note]]
template <auto Member>
    requires std::is_member_object_pointer_v<decltype(Member)>
inline constexpr detail::scalar_maker<detail::size_of_op, detail::binding<Member>> size_of{};

/// Its subject in exactly the `size_of` that member. Unlike `sized`, it leaves what offsets count from as it is.
template <auto Member>
    requires std::is_member_object_pointer_v<decltype(Member)>
inline constexpr detail::directive_maker<detail::with_size_op<detail::binding<Member>>> with_size{};

}  // namespace binary
}  // namespace quern
